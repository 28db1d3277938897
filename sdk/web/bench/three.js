// `./run benchmarks Web [PART]` holds three.js with the adapter against three.js without it. The parts are pictures,
// speed, governor, work and thread.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import {
  DUNGEON,
  folder,
  inFolder,
  median,
  openDungeon,
  openGame,
  PHONE,
  runParts,
  shared,
  viewfit,
} from './games.js';
import { thread, work } from './work.js';

const KNIGHT = path.join(
  'models',
  fs.globSync('**/Knight.glb', { cwd: path.join(shared, 'data/models') })[0],
);
const POLICIES = {
  default: {},
  harsh: {
    maxPixelRatio: 1,
    coarseSamples: 1,
    meshCellPixels: 8,
    shadowTexelPixels: 4,
    minShadowSquare: 128,
    maxTextureSide: 128,
  },
};

const openKnights = (options) =>
  openGame('page.html', { url: `/data/${KNIGHT}`, crowd: 256 }, PHONE, options, { zoom: 1.2, time: 0.4 });

function flipOf(...files) {
  return JSON.parse(
    spawnSync(viewfit, ['diff', ...files.map(inFolder), '--format', 'json']).stdout,
  ).mean.toFixed(3);
}

async function pictures() {
  const { shots } = JSON.parse(fs.readFileSync(path.join(shared, 'data', DUNGEON)));
  for (const [name, policy] of Object.entries(POLICIES)) {
    fs.writeFileSync(inFolder('policy.json'), JSON.stringify(policy));
    for (const [screen, canvas] of [
      ['phone', PHONE],
      ['laptop', [1470, 712, 2]],
    ]) {
      const flips = [];
      for (const { name: shot } of shots) {
        const { page, call } = await openDungeon(canvas, { policy, scale: 1 }, shot);
        fs.writeFileSync(inFolder('game.png'), await call('png', { shot }), 'base64');
        await page.close();
        execFileSync(
          viewfit,
          [
            'render',
            path.join(shared, 'data', DUNGEON),
            '--shot',
            shot,
            '--screen',
            screen,
            '--policy',
            'policy.json',
            '--software',
            '-o',
            'preview.png',
          ],
          { cwd: folder },
        );
        const [game, preview] = ['game.png', 'preview.png'].map((file) =>
          fs.readFileSync(inFolder(file)).subarray(16, 24),
        );
        flips.push(
          `${shot} ${game.equals(preview) ? flipOf('preview.png', 'game.png') : 'has another buffer'}`,
        );
      }
      console.log(`Mean FLIP from the preview, ${name} policy on ${screen}: ${flips.join(', ')}`);
    }
  }
}

/** The two games take turns, a frame at a time. */
async function speed() {
  for (const [name, openIt, frameAt, rounds] of [
    ['The dungeon', (options) => openDungeon(PHONE, options), (after) => ({ shot: 'gameplay', after }), 41],
    ['256 Knights', openKnights, (after) => ({ zoom: 1.2, time: 0.5 + after }), 15],
  ]) {
    const games = [await openIt(), await openIt({ scale: 1 })];
    const frames = [[], []];
    for (let round = -3; round < rounds; round++) {
      for (const [side, { call }] of games.entries())
        frames[side][Math.max(round, 0)] = await call('draw', frameAt((round + 4) / 60));
    }
    const ratios = frames[0].map(({ ms }, round) => ms / frames[1][round].ms).sort((a, b) => a - b);
    const [plain, fitted] = frames.map(
      (each) => `${median(each.map(({ ms }) => ms)).toFixed(0)} ms, ${each[0].triangles} triangles`,
    );
    console.log(
      `${name} on phone: ${median(ratios).toFixed(2)}x (quartiles ${ratios[rounds >> 2].toFixed(2)} and ${ratios[(3 * rounds) >> 2].toFixed(2)}); plain ${plain}; fitted ${fitted}`,
    );
    for (const { page } of games) await page.close();
  }
}

/** Each game runs in the browser's own loop, and its picture is stretched to the plain one's size as a page would. */
async function governor() {
  for (const [name, options, seconds] of [
    ['plain', undefined, 10],
    ['pinned', { scale: 1 }, 10],
    ['governed', {}, 40],
  ]) {
    const { page } = await openDungeon(PHONE, options);
    const { png, ...figures } = await page.evaluate(async (seconds) => {
      const times = [];
      while (times.length < 2 || times.at(-1) - times[0] < 1000 * seconds) {
        times.push(await new Promise(requestAnimationFrame));
        window.peer.draw({ shot: 'gameplay' });
      }
      const stretched = Object.assign(document.createElement('canvas'), { width: 786, height: 758 });
      stretched.getContext('2d').drawImage(document.querySelector('canvas'), 0, 0, 786, 758);
      const last = times.filter((time) => time > times.at(-1) - 8000);
      const fps = ((1000 * (last.length - 1)) / (last.at(-1) - last[0])).toFixed(1);
      return {
        png: stretched.toDataURL().split(',')[1],
        fps,
        scale: window.view?.plan.scale ?? 1,
        samples: window.view?.granted.samples ?? 4,
      };
    }, seconds);
    fs.writeFileSync(inFolder(`${name}.png`), png, 'base64');
    console.log(
      `The dungeon on phone, ${name}: ${figures.fps} FPS at scale ${figures.scale} with ${figures.samples} samples, mean FLIP ${flipOf('plain.png', `${name}.png`)} from plain`,
    );
    await page.close();
  }
}

await runParts({ pictures, speed, governor, work, thread });
