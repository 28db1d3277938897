// The benchmarks open their games with these. The scenes and the plain game are those of ../shared.
import fs from 'node:fs';
import path from 'node:path';
import { bundle, install, launch, modules, open, root, serve } from '../test/support.js';

const [tarball, program, only] = process.argv.slice(2);
export const viewfit = program;
export const shared = path.join(root, '../shared');
if (!fs.existsSync(path.join(shared, 'peer'))) {
  console.log('Skipped, since there is no ../shared/peer.');
  process.exit();
}

export const PHONE = [393, 379, 3];
export const DUNGEON = 'scenes/dungeon.viewfit.json';
export const folder = install(tarball, ['three']);
export const address = await serve({
  '/game/': folder,
  '/three/': path.join(modules, 'three'),
  '/data/': path.join(shared, 'data'),
  '/': path.join(shared, 'peer'),
});
export const browser = await launch([
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--enable-gpu',
  '--disable-gpu-compositing',
]);
export const inFolder = (name) => path.join(folder, name);
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Opens the plain game, and gives it to the adapter if there are options for that. */
export async function openGame(file, build, screen, options, firstFrame) {
  const page = await open(browser, `${address}/${file}`, screen);
  const call = (name, argument) =>
    page.evaluate(([name, argument]) => window.peer[name](argument), [name, argument]);
  await call('build', build);
  if (options) {
    const source = `import { fit } from 'viewfit/three';
      export default async (parts) => (window.view = await fit({ ...parts, ...${JSON.stringify(options)} }));`;
    fs.writeFileSync(inFolder('with.js'), bundle(folder, source, { external: ['three'] }));
    await call('adapt', { url: '/game/with.js', ...firstFrame });
  }
  return { page, call };
}

export const openDungeon = (screen, options, shot = 'gameplay') =>
  openGame('scene.html', { url: `/data/${DUNGEON}`, shadow: 4096 }, screen, options, { shot });

/** Opens the page of the adapter's tests. */
export function openTestPage() {
  fs.writeFileSync(
    inFolder('page.js'),
    bundle(folder, fs.readFileSync(path.join(root, 'sdk/web/test/page.js'))),
  );
  fs.writeFileSync(inFolder('index.html'), '<!doctype html><script type="module" src="page.js"></script>');
  return open(browser, `${address}/game/index.html`, PHONE);
}

/** Runs the part that the command line names, or else those of `usual`. */
export async function runParts(parts, usual = Object.keys(parts)) {
  for (const name of only ? [only] : usual) await parts[name]();
  await browser.close();
}
