// Links games in Chromium to the commands, on loopback.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundleSite, executablePath, install, launch, listen, open, root, serve } from './support.js';

const browser = await launch();
after(() => browser.close());
const folder = install(process.env.VIEWFIT_TARBALL, ['three', 'playwright-core']);
const inFolder = (name) => path.join(folder, name);
fs.cpSync(path.join(root, 'docs/example/web'), folder, { recursive: true });
fs.cpSync(path.join(import.meta.dirname, 'page.js'), inFolder('page.js'));
bundleSite(folder, 'linked.js', 'index.html');
bundleSite(folder, 'page.js', 'page.html');
const site = await serve({ '/': inFolder('site') });

const start = (words, env) => listen(process.env.VIEWFIT, folder, words.split(' '), env);
const viewfit = (words) =>
  spawnSync(process.env.VIEWFIT, words.split(' '), { cwd: folder, encoding: 'utf8' });
const readJson = (name) => JSON.parse(fs.readFileSync(inFolder(name)));
const eventsOf = (name, kind) =>
  (fs.existsSync(inFolder(name)) ? fs.readFileSync(inFolder(name), 'utf8') : '')
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line))
    .filter(({ event }) => event === kind);

async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 600, `it never came to pass that ${holds}`);
    await sleep(50);
  }
}

function assertVerifies(name) {
  const { status, stderr } = viewfit(`replay ${name} --verify`);
  assert.equal(status, 0, stderr);
}

/** Opens page.js's game, which draws at each refresh. `setUp` runs in the page, and returns more options. */
async function play(link, setUp = () => ({})) {
  const page = await open(browser, `${site}/page.html`, [96, 64, 1]);
  await page.evaluate(`(async () => {
    globalThis.game = new Game();
    await game.fit({ link: ${JSON.stringify(link)}, ...(${setUp})() });
    game.renderer.setAnimationLoop(() => game.view.span('logic', () => game.view.render()));
  })()`);
  return page;
}

test('a game without a link opens no connection and loads no code for one', async () => {
  const page = await browser.newPage({ viewport: { width: 96, height: 64 } });
  const asked = [];
  page.on('websocket', (socket) => asked.push(socket.url()));
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(`${site}/index.html`);
  await page.waitForFunction(() => document.querySelector('canvas')?.width === 96);
  await page.close();
  const loaded = asked.filter((url) => url.endsWith('.js')).map((url) => path.basename(url));
  const mentions = (name) => fs.readFileSync(inFolder(`site/${name}`), 'utf8').includes('new WebSocket');
  assert.deepEqual(
    asked.filter((url) => url.startsWith('ws')),
    [],
  );
  assert.deepEqual(loaded.filter(mentions), []);
  assert.ok(loaded.length > 0 && fs.readdirSync(inFolder('site')).some(mentions));
});

test('with no link, the last moments make a recording that verifies', async () => {
  const page = await play(null);
  const text = await page.evaluate(() => {
    game.renderer.setAnimationLoop(null);
    game.renderer.render = () => {};
    for (let frame = 0; frame < 2500; frame++) game.view.render();
    game.view.mark('the bug');
    return game.view.lastMoments();
  });
  await page.close();
  fs.writeFileSync(inFolder('moments.jsonl'), text);
  assertVerifies('moments.jsonl');
  const frames = eventsOf('moments.jsonl', 'frame');
  assert.ok(frames.length >= 1000 && frames.length <= 2000, `${frames.length} frames`);
  assert.deepEqual(eventsOf('moments.jsonl', 'marker'), [
    { event: 'marker', frame: frames.at(-1).frame, text: 'the bug' },
  ]);
});

test('a linked session takes the policy, and verifies, exports and takes a what-if', async () => {
  fs.writeFileSync(inFolder('half.json'), '{"maxPixelRatio": 0.5}');
  const link = await start('link --policy half.json --grace 1 -o session.jsonl');
  assert.match(link.written.stdout, /^\{"address": "ws:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}"\}\n$/);
  const page = await play(link.address, () => ({ name: '<b>Café</b>\u001b[31m' }));
  await page.waitForFunction(() => game.buffer().join() === '48,32');
  await until(() => eventsOf('session.jsonl', 'frame').length > 30);
  const triangles = await page.evaluate(() => {
    game.renderer.setAnimationLoop(null);
    game.view.render();
    game.view.mark('the "boss"');
    const { triangles, shadowTriangles } = game.view.granted;
    const own = 2 + game.trianglesOf(game.ball);
    game.view.dispose();
    return [triangles, shadowTriangles + 2, own];
  });
  assert.equal(new Set(triangles).size, 1, `${triangles}`);
  const { status, stderr } = await link.ended;
  assert.deepEqual(page.said, []);
  await page.close();
  assert.equal(status, 0, stderr);
  assert.ok(stderr.includes('linked to <b>Café</b>') && !stderr.includes('\u001b'), stderr);

  assertVerifies('session.jsonl');
  assert.equal(eventsOf('session.jsonl', 'drawn').at(-1).triangles, triangles[0]);
  assert.equal(eventsOf('session.jsonl', 'restart').length, 0);
  assert.equal(viewfit('export session.jsonl -o trace.json').status, 0);
  const { traceEvents, otherData } = readJson('trace.json');
  assert.match(otherData.device, /SwiftShader/);
  assert.equal(otherData.timings, 'measured');
  for (const wanted of ['logic', 'the "boss"'])
    assert.ok(
      traceEvents.some(({ name }) => name === wanted),
      wanted,
    );
  const whatIf = viewfit('replay session.jsonl --screen phone -o what-if.jsonl');
  assert.equal(whatIf.status, 0, whatIf.stderr);
  assertVerifies('what-if.jsonl');
});

test('a reload leaves a gap, and a killed Viewfit leaves a recording and is found again', async () => {
  const env = { VIEWFIT_LINK_TOKEN: 'a-token-that-is-long-enough' };
  const first = await start('link --grace 60 -o first.jsonl', env);
  const page = await open(browser, `${site}/index.html?link=${first.address}`, [96, 64, 1]);
  await until(() => eventsOf('first.jsonl', 'frame').length > 5);
  await page.reload();
  await until(
    () =>
      eventsOf('first.jsonl', 'frame').at(-1).frame >
      eventsOf('first.jsonl', 'resume')[0]?.state.nextFrame + 5,
  );
  first.child.kill('SIGKILL');
  await first.ended;
  assertVerifies('first.jsonl');
  assert.ok(eventsOf('first.jsonl', 'resume')[0].outageMs > 0);
  viewfit('export first.jsonl -o first.html');
  assert.match(fs.readFileSync(inFolder('first.html'), 'utf8'), /Gap: the link was down for/);

  const second = await start(
    `link --listen ${new URL(first.address).host} --seconds 1 --wait 60 -o second.jsonl`,
    env,
  );
  assert.equal((await second.ended).status, 0);
  await page.close();
  assertVerifies('second.jsonl');
  assert.ok(eventsOf('second.jsonl', 'frame')[0].frame > 5);
});

test('a Viewfit that hangs holds up no frame, and what is lost is a gap', async () => {
  const link = await start('link --grace 60 -o stalled.jsonl');
  const page = await play(link.address);
  await until(() => eventsOf('stalled.jsonl', 'frame').length > 5);
  link.child.kill('SIGSTOP');
  // It goes on until the system's buffers are full, and the page holds its lines back.
  const mostBuffered = await page.evaluate(async () => {
    const { send } = WebSocket.prototype;
    let sent = 0;
    let socket;
    WebSocket.prototype.send = function (message) {
      socket = this;
      sent++;
      send.call(this, message);
    };
    game.renderer.setAnimationLoop(null);
    game.renderer.render = () => {};
    for (let refused = 0; refused < 3; ) {
      const before = sent;
      for (let frame = 0; frame < 800; frame++) game.view.render(() => game.view.mark('x'.repeat(1000)));
      await new Promise((resume) => setTimeout(resume, 110));
      refused = sent === before ? refused + 1 : 0;
    }
    game.renderer.setAnimationLoop(() => game.view.render());
    return socket.bufferedAmount;
  });
  assert.ok(mostBuffered < 1_300_000, `${mostBuffered} bytes wait`);
  link.child.kill('SIGCONT');
  // A message that stays half read for five seconds ends the connection, and the page then opens another.
  await until(() => eventsOf('stalled.jsonl', 'resume').some((gap) => gap.lostFrames > 1000 || gap.outageMs));
  await page.close();
  link.child.kill('SIGINT');
  await link.ended;
  assertVerifies('stalled.jsonl');
});

test('a Viewfit that hangs lets go of the game', async () => {
  const link = await start('qa --link --canvas 40x80 --baseline none --out hung');
  const page = await play(link.address, () => {
    // Its timers run five times as fast.
    const { setInterval } = globalThis;
    globalThis.setInterval = (work, ms) => setInterval(work, ms / 5);
    return { shots: { endless: () => new Promise(() => {}) } };
  });
  await page.waitForFunction(() => game.view.shot === 'endless');
  link.child.kill('SIGSTOP');
  await page.waitForFunction(() => game.view.shot === undefined && game.buffer().join() === '96,64');
  link.child.kill('SIGKILL');
  await page.close();
});

test('without the token a connection gets nothing, and past a limit it is told why it is closed', async () => {
  const link = await start('link -o refused.jsonl');
  const { port, pathname } = new URL(link.address);
  const last = pathname.at(-1) === '0' ? '1' : '0';
  for (const wrong of ['/', pathname.slice(0, -1), `${pathname}0`, pathname.slice(0, -1) + last]) {
    const socket = net.connect(port, '127.0.0.1');
    let answer = '';
    socket.on('data', (bytes) => (answer += bytes)).on('error', () => {});
    socket.write(
      `GET ${wrong} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1:${port}\r\nUpgrade: websocket\r\n` +
        'Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n',
    );
    await new Promise((closed) => socket.on('close', closed));
    assert.equal(answer, '', wrong);
  }

  const closingOf = async (...messages) => {
    const socket = new WebSocket(link.address);
    await once(socket, 'open');
    for (const message of messages) socket.send(message);
    const [{ code, reason }] = await once(socket, 'close');
    return `${code} ${reason}`;
  };
  const hello = (protocol) => JSON.stringify({ event: 'hello', protocol, policy: {} });
  assert.equal(
    await closingOf(hello(2)),
    '1008 the game speaks version 2 of the protocol, and this Viewfit version 1',
  );
  assert.equal(await closingOf(new Uint8Array(9)), '1008 the game sent a picture that was not asked for');
  await closingOf(' '.repeat(4_000_001));
  await until(() => link.written.stderr.includes('because a message is over 4 MB'));
  assert.equal(
    await closingOf(hello(1), '{"event": "scene", "scene": {"model": "a.glb"}}'),
    '1008 event: a game cannot send "scene"',
  );
  assert.equal((await link.ended).status, 2);
  assert.ok(!fs.existsSync(inFolder('refused.jsonl')));
});

test('a bad address is told once, and the game draws on under its policy', async () => {
  const page = await play('localhost:7420', () => ({ policy: { maxPixelRatio: 0.5 } }));
  await page.waitForFunction(() => game.buffer().join() === '48,32');
  assert.deepEqual(page.said, [
    'viewfit: the link has ended, and the game goes on without it: expected the address that Viewfit shows, which begins with ws://',
  ]);
  await page.close();
});

test('the Playwright example runs QA in the game, and catches what changed', async () => {
  fs.writeFileSync(
    inFolder('screens.csv'),
    'name,cssWidth,cssHeight,pixelRatio\ntall,60,120,2\nwide,160,60,1\n',
  );
  const qa = (words) =>
    new Promise((resolve) => {
      const all = `qa.js ${site}/index.html --screens screens.csv --baseline baseline --out report ${words}`;
      const options = { cwd: folder, env: { ...process.env, CHROMIUM: executablePath } };
      execFile(process.execPath, all.trim().split(' '), options, (error, _, stderr) => {
        const { cases } = readJson('report/report.json');
        resolve({
          status: error?.code ?? 0,
          stderr,
          ...Object.fromEntries(cases.map((each) => [each.name, each])),
        });
      });
    });
  const updated = await qa('--update');
  assert.equal(updated.status, 0, updated.stderr);
  const { drawn, plan } = updated['tall@near'];
  assert.deepEqual([drawn.bufferWidth, drawn.bufferHeight, plan.shot], [90, 180, 'near']);
  assert.ok(drawn.triangles > updated['wide@front'].drawn.triangles && drawn.memoryMB > 0);

  // A case does not depend on those before it.
  const again = await qa('--filter wide@near');
  assert.deepEqual([again.status, again['wide@near'].flip.max], [0, 0]);

  fs.writeFileSync(inFolder('plain.json'), '{"maxPixelRatio": 1}');
  const changed = await qa('--policy plain.json --shot front --max-triangles 10');
  assert.deepEqual([changed.status, changed['tall@front'].status], [1, 'changed']);
  assert.match(changed['tall@front'].findings[0], /density 1.5 → 1, because the policy's maxPixelRatio went/);
  assert.deepEqual(changed['tall@front'].breaches, ['triangles']);
  viewfit('approve --baseline baseline --out report tall@front');
  assert.equal(readJson('baseline/tall@front.case.json').plan.density, 1);
});

test('QA waits for a shot, frames it for the screen, and fails one that never comes', async () => {
  const link = await start('qa --link --canvas 40x80 --wait 4 --update --baseline waited --out waiting');
  const page = await play(link.address, () => ({
    renderOnChange: true,
    shots: {
      async late() {
        await new Promise((resume) => setTimeout(resume, 600));
        game.ball.material.color.set('lime');
      },
      broken: () => Promise.reject(new Error('no such level')),
    },
  }));
  assert.equal((await link.ended).status, 1);
  const { cases } = readJson('waiting/report.json');
  assert.deepEqual(cases[0].findings, [
    'The render failed: the game did not settle on this shot within 4 s.',
  ]);
  const png = fs.readdirSync(inFolder('waited')).filter((name) => name.endsWith('.png'));
  assert.deepEqual(png, ['40x80@late.png']);
  const [across, down] = await page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(40, 80).getContext('2d');
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const { data } = pen.getImageData(0, 0, 40, 80);
      const green = [...Array(3200).keys()].filter((at) => data[4 * at + 1] > data[4 * at + 2] + 40);
      return [new Set(green.map((at) => at % 40)).size, new Set(green.map((at) => Math.floor(at / 40))).size];
    },
    Array.from(fs.readFileSync(inFolder(`waited/${png[0]}`))),
  );
  assert.ok(across > 10 && Math.abs(across - down) <= 2, `the ball is ${across} × ${down}`);

  // The game has its own screen back.
  await page.waitForFunction(() => game.buffer().join() === '96,64' && game.view.shot === undefined);
  assert.equal(await page.evaluate(() => game.renderer.domElement.style.objectFit), '');
  await page.close();
});

test('a calibration repeats the frames, and saves a load and a screen that the other commands take', async () => {
  const link = await start('calibrate --seconds 1 --format json -o phone.json');
  const page = await play(link.address, () => {
    game.sun.castShadow = false;
  });
  const { status, stdout, stderr } = await link.ended;
  await page.close();
  assert.equal(status, 0, stderr);
  const rows = JSON.parse(stdout.slice(stdout.indexOf('\n')));
  const rowOf = (name) => rows.find(({ plan }) => plan === name);
  assert.ok(rowOf('half the density').repeats > 1);
  assert.deepEqual([rowOf('half the density').bufferWidth, rowOf('no MSAA').bufferWidth], [48, 96]);
  assert.ok(rowOf('full meshes').triangles > 2 * rowOf('MSAA, coarse meshes').triangles);
  assert.match(readJson('phone.json').description, /SwiftShader.* typically off by [\d.]+%/);

  const simulated = viewfit(
    'simulate --load phone.json --screens phone.screen.json --seconds 1 -o simulated.jsonl',
  );
  assert.equal(simulated.status, 0, simulated.stderr);
  assert.equal(eventsOf('simulated.jsonl', 'inputs')[0].cssWidth, 96);
});
