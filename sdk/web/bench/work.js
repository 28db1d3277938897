// These benchmarks time the main thread, with 1,000 moving objects of 50 geometries and 50 palettes.
import { median, openTestPage } from './games.js';

/** Gives the page a `game`, and a function to `move` it. A geometry has LODs for each palette that it is drawn in. */
async function openObjects(palettesToAGeometry) {
  const page = await openTestPage();
  await page.evaluate((palettes) => {
    window.game = new Game({ antialias: true });
    const geometries = Array.from({ length: 50 }, (_, kind) => new T.SphereGeometry(0.3, 16 + kind, 12));
    const materials = Array.from(
      { length: 50 },
      () => new T.MeshStandardMaterial({ map: paint(512, (pen) => pen.fillRect(0, 0, 99, 99)) }),
    );
    const meshes = Array.from(
      { length: 1000 },
      (_, place) => new T.Mesh(geometries[place % 50], materials[Math.floor(place / palettes) % 50]),
    );
    for (const mesh of meshes) game.scene.add(Object.assign(mesh, { castShadow: true, receiveShadow: true }));
    Object.assign(game.sun.shadow.camera, { left: -40, right: 40, bottom: -40, top: 40, near: -50 });
    let time = 0;
    window.move = () => {
      time += 1 / 60;
      game.camera.position.x = 3 * Math.sin(time);
      for (const [place, { position }] of meshes.entries())
        position.set((place % 40) - 20 + Math.sin(time + place), 0.3, -place / 40 + Math.cos(time));
    };
    window.timeOf = (frames, draw) => {
      const start = performance.now();
      for (let frame = 0; frame < frames; frame++) draw(move());
      return (performance.now() - start) / frames;
    };
    move();
  }, palettesToAGeometry);
  return page;
}

/** In place of drawing, the renderer only updates the matrices, as it does first. What the view adds is its own work. */
export async function work() {
  const page = await openObjects(20);
  const { plain, fitted, granted } = await page.evaluate(async () => {
    const { scene, camera, renderer } = game;
    const view = await game.fit();
    view.render();
    renderer.render = () => {
      if (scene.matrixWorldAutoUpdate) scene.updateMatrixWorld();
      scene.onBeforeRender(renderer, scene, camera);
      scene.onAfterRender(renderer, scene, camera);
      game.sun.shadow.needsUpdate = false;
    };
    const [plain, fitted] = [[], []];
    for (let round = 0; round < 25; round++) {
      plain.push(timeOf(200, () => renderer.render()));
      fitted.push(timeOf(200, () => view.render()));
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

/** three.js does all its work, but WebGL is not told to draw. Each game has a page of its own, and they take turns. */
export async function thread() {
  for (const palettes of [1, 20]) {
    const pages = [await openObjects(palettes), await openObjects(palettes)];
    await pages[1].evaluate(() => game.fit().then(() => {}));
    for (const page of pages) {
      await page.evaluate(() => {
        game.picture();
        const gl = game.renderer.getContext();
        for (const name in gl) if (/^(uniform|draw[AE]|clear|blit)/.test(name)) gl[name] = () => {};
      });
    }
    const times = [[], []];
    for (let round = 0; round < 101; round++) {
      for (const [side, page] of pages.entries()) {
        times[side][round] = await page.evaluate(() => {
          const { view, renderer, scene, camera } = game;
          const ms = timeOf(10, () => (view ? view.render() : renderer.render(scene, camera)));
          // This waits for the driver, so that none of its work falls in the next round.
          renderer.getContext().getError();
          return ms;
        });
      }
    }
    const [plain, fitted] = times.map((each) => median(each).toFixed(1));
    const ratio = median(times[1].map((ms, round) => ms / times[0][round])).toFixed(2);
    console.log(
      `The main thread, with each geometry in ${palettes} of the palettes: ${plain} ms plain and ${fitted} fitted, ${ratio} times as long.`,
    );
    for (const page of pages) await page.close();
  }
}
