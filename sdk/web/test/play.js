// `node play.js ADDRESS` plays docs/example/web in Chromium, linked to that address, for the window's tests. It reloads
// the page on each line of its standard input, and ends with that.
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { bundleSite, install, launch, open, root, serve } from './support.js';

const folder = install(process.env.VIEWFIT_TARBALL, ['three']);
fs.cpSync(path.join(root, 'docs/example/web'), folder, { recursive: true });
bundleSite(folder, 'linked.js', 'index.html');

const browser = await launch();
const page = await open(
  browser,
  `${await serve({ '/': path.join(folder, 'site') })}/index.html?link=${process.argv[2]}`,
);
for await (const _ of createInterface({ input: process.stdin })) await page.reload();
await browser.close();
