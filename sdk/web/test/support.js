import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';

export const root = path.resolve(import.meta.dirname, '../../..');
export const modules = path.join(root, 'sdk/web/node_modules');

/** Installs the tarball into an empty folder, as a game would, beside the peers that are named. */
export function install(tarball, peers = []) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'viewfit web '));
  process.on('exit', () => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'package.json'), '{"type": "module"}');
  execFileSync(
    'npm',
    ['install', '--offline', '--no-audit', '--no-fund', '--silent', path.resolve(tarball)],
    { cwd: folder },
  );
  for (const peer of peers) fs.symlinkSync(path.join(modules, peer), path.join(folder, 'node_modules', peer));
  return folder;
}

/** Bundles a module's source as if it lay in the folder, and returns the code. */
export function bundle(folder, contents, options = {}) {
  const stdin = { contents, resolveDir: folder, loader: 'jsx' };
  return buildSync({ stdin, bundle: true, format: 'esm', jsx: 'automatic', write: false, ...options })
    .outputFiles[0].text;
}

/**
 * Bundles a module into the folder's `site`, as a game's bundler would: what is imported on demand is a file apart.
 * The `page` there shows it.
 */
export function bundleSite(folder, entry, page) {
  const outdir = path.join(folder, 'site');
  buildSync({
    entryPoints: [path.join(folder, entry)],
    bundle: true,
    format: 'esm',
    splitting: true,
    outdir,
  });
  const html = fs.readFileSync(path.join(root, 'docs/example/web/index.html'), 'utf8');
  fs.writeFileSync(path.join(outdir, page), html.replace('three.js', entry));
}

/** Starts a command of Viewfit's that waits for a game. `ended` gives its status and what it wrote. */
export async function listen(viewfit, folder, words, env = {}) {
  const child = spawn(viewfit, words, { cwd: folder, env: { ...process.env, ...env } });
  process.on('exit', () => child.kill('SIGKILL'));
  const written = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) child[stream].on('data', (text) => (written[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...written }));
  await Promise.race([once(child.stdout, 'data'), ended]);
  return {
    address: JSON.parse(written.stdout.split('\n')[0] || written.stderr).address,
    child,
    ended,
    written,
  };
}

/** Serves each folder under its prefix, on loopback, and returns the address. */
export async function serve(folders) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
  const server = http.createServer((request, response) => {
    const name = path.normalize(decodeURIComponent(new URL(request.url, 'http://localhost').pathname));
    const prefix = Object.keys(folders).find((each) => name.startsWith(each));
    fs.readFile(path.join(folders[prefix] ?? '', name.slice(prefix?.length)), (error, body) => {
      response
        .writeHead(error ? 404 : 200, {
          'content-type': types[path.extname(name)] ?? 'application/octet-stream',
        })
        .end(body);
    });
  });
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready).unref());
  return `http://127.0.0.1:${server.address().port}`;
}

/** It is the Chromium on PATH. */
export const executablePath = process.env.PATH.split(path.delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
  .find(fs.existsSync);

/** Without a Chromium the tests are skipped, and say so. */
export function launch(flags = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']) {
  if (!executablePath) {
    console.log('Skipped, since there is no chromium on PATH.');
    process.exit(77);
  }
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--disable-background-networking', '--disable-component-update', ...flags],
  });
}

/** Opens a page. `said` gathers its errors and warnings. */
export async function open(browser, address, [width, height, deviceScaleFactor] = [200, 120, 2]) {
  const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor });
  const said = [];
  page.on('pageerror', (error) => said.push(error.message));
  page.on('console', (message) => {
    // The driver remarks on the tests' own reading of pixels.
    if (['error', 'warning'].includes(message.type()) && !message.text().includes('ReadPixels'))
      said.push(message.text());
  });
  await page.goto(address);
  return Object.assign(page, { said });
}
