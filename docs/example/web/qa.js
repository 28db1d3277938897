// Runs `viewfit qa --link` on a game in a headless browser, as a CI job would:
//   node qa.js http://localhost:5173/ --baseline baseline --out report [more options of viewfit qa]
// It needs the npm package playwright-core. CHROMIUM names the browser, and VIEWFIT the program.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const [game, ...options] = process.argv.slice(2);
const qa = spawn(process.env.VIEWFIT ?? 'viewfit', ['qa', '--link', ...options], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const exited = once(qa, 'exit');
process.on('exit', () => qa.kill());

// The first line gives the address, and the report follows it.
let browser;
for await (const line of createInterface({ input: qa.stdout })) {
  if (browser) {
    console.log(line);
    continue;
  }
  const url = new URL(game);
  url.searchParams.set('link', JSON.parse(line).address);
  // SwiftShader draws the same pixels on every machine, and needs no GPU.
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  page.on('pageerror', (error) => console.error(error));
  await page.goto(url.href);
}
await browser?.close();
const [status] = await exited;
process.exitCode = status ?? 1;
