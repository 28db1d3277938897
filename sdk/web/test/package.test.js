// Takes the tarball and docs/example/web through the tools that games are built with.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { bundle, install, launch, modules, open, root, serve } from './support.js';

const browser = await launch();
after(() => browser.close());
const folder = install(process.env.VIEWFIT_TARBALL, [
  'three',
  'react',
  'react-dom',
  '@react-three',
  '@types',
]);
fs.cpSync(path.join(root, 'docs/example/web'), folder, { recursive: true });
const inFolder = { cwd: folder, encoding: 'utf8' };

/** The example's policy caps the ratio of 3 at 1.5, and its knot is orange. */
async function assertRuns(site) {
  const page = await open(browser, `${await serve({ '/': site })}/index.html`, [200, 120, 3]);
  await page.waitForFunction(() => document.querySelector('canvas')?.height === 180);
  const picture = (await page.screenshot({ scale: 'css' })).toString('base64');
  const orange = await page.evaluate(async (png) => {
    const pen = new OffscreenCanvas(200, 120).getContext('2d');
    pen.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0);
    return new Uint32Array(pen.getImageData(0, 0, 200, 120).data.buffer).filter(
      (rgb) => (rgb & 255) > 60 + ((rgb >> 16) & 255),
    ).length;
  }, picture);
  assert.ok(orange > 400, `${orange} pixels are orange`);
  assert.deepEqual(
    page.said.filter((text) => !text.startsWith('THREE.Clock')),
    [],
  );
  await page.close();
}

function bundleSite(entry) {
  const site = path.join(folder, `site of ${entry}`);
  fs.cpSync(path.join(folder, 'index.html'), path.join(site, 'index.html'));
  fs.writeFileSync(path.join(site, 'three.js'), bundle(folder, `import './${entry}';`));
  return site;
}

test('in Node with no three.js, the plan is a forecast row and a bad policy reads as on the command line', () => {
  const bare = { cwd: install(process.env.VIEWFIT_TARBALL), encoding: 'utf8' };
  fs.writeFileSync(path.join(bare.cwd, 'bad.json'), '{"maxPixelRatoi": 1}');
  const script = `import { createRun } from 'viewfit';
    const { plan } = (await createRun({ policy: {} })).step({ cssWidth: 393, cssHeight: 379, pixelRatio: 3, zoom: 2 }, 0);
    const message = await createRun({ policy: { maxPixelRatoi: 1 }, policyName: 'bad.json' }).catch((error) => error.message);
    console.log(JSON.stringify({ plan, message }));`;
  const { plan, message } = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], bare),
  );

  const forecast = (line) => spawnSync(process.env.VIEWFIT, ['forecast', ...line.split(' ')], bare);
  const [row] = JSON.parse(forecast('--canvas 393x379 --ratio 3 --zoom 2 --format json').stdout);
  assert.deepEqual(Object.fromEntries(Object.keys(row).map((key) => [key, plan[key]])), row);
  assert.equal(forecast('--policy bad.json').stderr, `viewfit: ${message}\n`);
});

test('the planner and the adapter are under 120 kB gzipped, with the simplifier', () => {
  // A game without a link never loads what is imported on demand for that.
  const code = bundle(folder, "export * from 'viewfit'; export * from 'viewfit/three';", {
    minify: true,
    external: ['three', './link-*', './remote-*'],
  });
  assert.ok(!code.includes('new WebSocket'));
  const size = gzipSync(code).length;
  console.log(`They take ${size} bytes.`);
  assert.ok(size < 120_000);
});

test('a run whose kept frames make its memory grow goes on planning', () => {
  const game = `import { createRun } from 'viewfit';
    const run = await createRun({ keptFrames: 20000 });
    let widths = 0;
    for (let frame = 0; frame < 20000; frame++) widths += run.step({ cssWidth: 1 + (frame % 2), cssHeight: 9 }, frame).plan.bufferWidth;
    console.log(widths);`;
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', game], inFolder), '30000\n');
});

test('the types serve a strict game', () => {
  fs.writeFileSync(
    path.join(folder, 'typed.ts'),
    `import { Camera, Scene, WebGLRenderer } from 'three';
    import { createRun, type Plan } from 'viewfit';
    import { fit } from 'viewfit/three';
    const view = await fit({ renderer: new WebGLRenderer(), scene: new Scene(), camera: new Camera(), policy: {} });
    export const plan: Plan | undefined = view.plan;
    // @ts-expect-error
    (await createRun()).step({ cssWidth: 3 });`,
  );
  const tsc = spawnSync(
    path.join(modules, '.bin/tsc'),
    ['--strict', '--noEmit', '--module', 'nodenext', 'typed.ts'],
    inFolder,
  );
  assert.deepEqual([tsc.status, tsc.stdout], [0, '']);
});

test('the manual’s lines are those of the examples', () => {
  const squeezed = (text) => text.replace(/\s/g, '');
  const examples = fs
    .globSync(path.join(root, 'docs/example/*/*.{js,jsx,qml,c}'))
    .map((file) => squeezed(fs.readFileSync(file, 'utf8')));
  const blocks = [
    ...fs
      .readFileSync(path.join(root, 'docs/embedding.md'), 'utf8')
      .matchAll(/```(?:jsx?|qml|c)\n(.*?)```/gs),
  ];
  assert.equal(blocks.length, 5);
  for (const [, block] of blocks) {
    const lines = block.split('\n').filter((line) => !line.includes('Each frame'));
    assert.ok(
      examples.some((example) => lines.every((line) => example.includes(squeezed(line)))),
      block,
    );
  }
});

test('the example for any engine is governed', () => {
  assert.match(
    execFileSync(process.execPath, ['any-engine.js'], inFolder),
    /^4[0-6]\d x 4\d\d, \d samples\n$/,
  );
});

test('the example runs under Vite', async () => {
  await build({ root: folder, logLevel: 'error', configFile: false });
  await assertRuns(path.join(folder, 'dist'));
});

test('the example runs under esbuild', () => assertRuns(bundleSite('three.js')));

test('the example runs with React Three Fiber', () => assertRuns(bundleSite('react.jsx')));
