// `./run benchmarks Web [PART]` holds three.js with the adapter against three.js without it. The parts are pictures,
// speed, governor and work.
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
  openTestPage,
  PHONE,
  runParts,
  shared,
  viewfit,
} from './games.js';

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

/** In place of drawing, the renderer only updates the matrices, as it does first. What the view adds is its own work. */
async function work() {
  const page = await openTestPage();
  const { plain, fitted, granted } = await page.evaluate(async () => {
    const game = new Game({ antialias: true });
    const { scene, camera, renderer } = game;
    const geometries = Array.from({ length: 50 }, (_, kind) => new T.SphereGeometry(0.3, 16 + kind, 12));
    const materials = Array.from(
      { length: 50 },
      () => new T.MeshStandardMaterial({ map: paint(512, (pen) => pen.fillRect(0, 0, 99, 99)) }),
    );
    const meshes = Array.from(
      { length: 1000 },
      (_, place) => new T.Mesh(geometries[place % 50], materials[Math.floor(place / 20)]),
    );
    for (const mesh of meshes) scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true }));
    let time = 0;
    const move = () => {
      time += 1 / 60;
      camera.position.x = 3 * Math.sin(time);
      for (const [place, { position }] of meshes.entries())
        position.set((place % 40) - 20 + Math.sin(time + place), 0.3, -place / 40 + Math.cos(time));
    };
    move();
    const view = await game.fit();
    view.render();
    renderer.render = () => {
      if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
      scene.onBeforeRender(renderer, scene, camera);
      scene.onAfterRender(renderer, scene, camera);
      game.sun.shadow.needsUpdate = false;
    };
    const timeOf = (draw) => {
      const start = performance.now();
      for (let frame = 0; frame < 200; frame++) draw(move());
      return (performance.now() - start) / 200;
    };
    const [plain, fitted] = [[], []];
    for (let round = 0; round < 25; round++) {
      plain.push(timeOf(() => renderer.render()));
      fitted.push(timeOf(() => view.render()));
      await new Promise(requestAnimationFrame);
    }
    return { plain, fitted, granted: view.granted };
  });
  const own = median(fitted.map((ms, round) => ms - plain[round]));
  const best = Math.min(...fitted) - Math.min(...plain);
  console.log(
    `The adapter's own work for 1,000 moving objects: ${own.toFixed(3)} ms a frame in the median round, and ${best.toFixed(3)} between the best rounds.`,
  );
  console.log(
    `That is ${(own / median(plain)).toFixed(2)} times what it takes to move them. ${granted.simplifiedMeshes} have a LOD, and ${granted.shrunkTextures} textures are shrunk.`,
  );
  await page.close();
}

await runParts({ pictures, speed, governor, work });
