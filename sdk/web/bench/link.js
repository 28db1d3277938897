// `./run benchmarks Link [PART]` measures the link in Chromium. The parts are calibration and cost, and hour, which takes
// that long and runs only when it is named.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../test/support.js';
import { folder, inFolder, median, openDungeon, openTestPage, runParts, viewfit } from './games.js';

const start = (words) => listen(viewfit, folder, words.split(' '));

/** Each differs in several levers from all that a calibration on this screen tries. */
const SCREEN = [240, 220, 2];
const OTHER_PLANS = [
  [[220, 180, 3], { scale: 0.8, policy: { meshCellPixels: 2, minShadowSquare: 2048 } }],
  [[290, 250, 2], { scale: 0.9, policy: { meshCellPixels: 0.5 } }],
  [SCREEN, { scale: 0.6, policy: { denseSamples: 1, coarseSamples: 1, meshCellPixels: 3 } }],
  [[330, 300, 2], { scale: 1, policy: { denseSamples: 1, coarseSamples: 1, minShadowSquare: 2048 } }],
  [[260, 260, 1], { scale: 1, policy: { minShadowSquare: 2048 } }],
];

/** Draws in the browser's own loop. Returns each frame's time and counts, but for the first three. */
function drawFrames(page, count) {
  return page.evaluate(async (count) => {
    const frames = [];
    for (let start = await new Promise(requestAnimationFrame); frames.length < count; ) {
      window.view.render();
      const end = await new Promise(requestAnimationFrame);
      frames.push({ ...window.view.granted, ms: end - start });
      start = end;
    }
    window.peer.draw({ shot: 'gameplay' }); // It waits for the GPU.
    return frames.slice(3);
  }, count);
}

/**
 * The other plans are drawn in pages of their own, with no link. They take turns with the calibration, since the speed
 * of a shared machine drifts by a fifth within a minute. The calibration is given as much longer as that takes.
 */
async function calibration() {
  const others = [];
  for (const [screen, options] of OTHER_PLANS)
    others.push({ ...(await openDungeon(screen, options)), frames: [] });
  const calibrate = await start('calibrate --seconds 70 -o device.json');
  const { page } = await openDungeon(SCREEN, { link: calibrate.address });
  for (let turn = 0; calibrate.child.exitCode === null; turn++) {
    await drawFrames(page, 20);
    for (const other of [others[(2 * turn) % 5], others[(2 * turn + 1) % 5]])
      other.frames.push(...(await drawFrames(other.page, 9)));
  }
  const { stdout, stderr } = await calibrate.ended;
  for (const game of [{ page }, ...others]) await game.page.close();
  console.log(stdout.slice(stdout.indexOf('\n') + 1) || stderr);
  const [prices] = JSON.parse(fs.readFileSync(inFolder('device.json'))).phases;

  const errors = [];
  for (const { frames } of others) {
    const frameMs = frames.reduce((sum, { ms }) => sum + ms, 0) / frames.length;
    const gpuMsOf = (drawn) => {
      const megapixels = (drawn.bufferWidth * drawn.bufferHeight) / 1e6;
      const shadow = drawn.shadowRedrawn ? 1e-6 : 0;
      return (
        prices.fixedMs +
        megapixels * (prices.msPerMegapixel + prices.msPerMegasample * (drawn.samples - 1)) +
        prices.msPerMillionTriangles * (drawn.triangles / 1e6 + shadow * drawn.shadowTriangles) +
        prices.msPerMillionTriangleSamples * (drawn.triangles / 1e6) * (drawn.samples - 1) +
        prices.msPerShadowMegatexel * shadow * drawn.shadowWidth * drawn.shadowHeight
      );
    };
    const predictedMs = Math.max(
      frames.reduce((sum, drawn) => sum + gpuMsOf(drawn), 0) / frames.length,
      prices.workMs,
    );
    const { bufferWidth, bufferHeight, samples, triangles, shadowWidth, shadowHeight } = frames[0];
    errors.push(100 * (predictedMs / frameMs - 1));
    console.log(
      `${bufferWidth} × ${bufferHeight}, ${samples} samples, ${triangles} triangles, shadow ${shadowWidth} × ${shadowHeight}: ` +
        `${frameMs.toFixed(1)} ms, and ${predictedMs.toFixed(1)} predicted (${errors.at(-1).toFixed(1)}%)`,
    );
  }
  console.log(`The worst prediction is off by ${Math.max(...errors.map(Math.abs)).toFixed(1)}%.`);
}

/**
 * Plays at 60 FPS, with only a count in place of the drawing. The camera and the counts change on each frame, so that
 * every kind of line is sent.
 */
async function playEmpty(link) {
  const page = await openTestPage();
  await page.evaluate(async (link) => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.plannerMemory = made.instance.exports.memory;
      return made;
    };
    const game = new Game({ antialias: true });
    const view = await game.fit({ link });
    window.frameCount = 0;
    game.renderer.render = () => {
      game.renderer.info.render.triangles += 1000 + (window.frameCount++ % 97);
    };
    game.renderer.setAnimationLoop((time) => {
      view.focusDistance = 10 + 5 * Math.sin(time / 100);
      view.span('logic', () => {});
      view.render();
    });
  }, link);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return {
      ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])),
      ...(await page.evaluate(() => ({
        frames: window.frameCount,
        planner: window.plannerMemory.buffer.byteLength,
      }))),
    };
  };
  return { page, session, read };
}

/** A linked game and a plain one play at once. All CPU time of each one's main thread counts, the sending included. */
async function cost() {
  const link = await start('link -o cost.jsonl');
  const games = [await playEmpty(), await playEmpty(link.address)];
  const readAll = () => Promise.all(games.map(({ read }) => read()));
  await sleep(5000);
  const rounds = [];
  for (let before = await readAll(); rounds.length < 9; ) {
    await sleep(4000);
    const after = await readAll();
    rounds.push(
      after.map(
        ({ TaskDuration, frames }, side) =>
          (1000 * (TaskDuration - before[side].TaskDuration)) / (frames - before[side].frames),
      ),
    );
    before = after;
  }
  const added = rounds.map(([plain, linked]) => linked - plain);
  console.log(
    `The link adds ${median(added).toFixed(3)} ms to a frame in the median round (${Math.min(...added).toFixed(3)} to ` +
      `${Math.max(...added).toFixed(3)}). Without it, the empty frame takes ${median(rounds.map(([plain]) => plain)).toFixed(3)} ms.`,
  );
  for (const { page } of games) await page.close();
  console.log((await link.ended).stderr.trim().split('\n').at(-1));
}

async function hour() {
  const link = await start('link -o hour.jsonl');
  const { page, session, read } = await playEmpty(link.address);
  const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
  for (let minutes = 5; minutes <= 60; minutes += 5) {
    await sleep(5 * 60_000);
    await session.send('HeapProfiler.collectGarbage');
    const { frames, JSHeapUsedSize, planner } = await read();
    const resident =
      1024 * fs.readFileSync(`/proc/${link.child.pid}/status`, 'utf8').match(/RssAnon:\s*(\d+)/)[1];
    console.log(
      `${minutes} minutes, ${frames} frames: the game's heap has ${megabytes(JSHeapUsedSize)} and its planner ` +
        `${megabytes(planner)}; Viewfit has ${megabytes(resident)}.`,
    );
  }
  await page.close();
  console.log((await link.ended).stderr.trim().split('\n').at(-1));
}

await runParts({ calibration, cost, hour }, ['calibration', 'cost']);
