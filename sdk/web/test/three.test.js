// Each test runs a function in a fresh page of 200 × 120 CSS pixels at ratio 2, which has page.js.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { bundle, install, launch, open, serve } from './support.js';

const browser = await launch();
after(() => browser.close());
const folder = install(process.env.VIEWFIT_TARBALL, ['three']);
const html =
  '<!doctype html><link rel="icon" href="data:,"><body style="margin: 0; overflow: hidden"><script type="module" src="page.js"></script>';
fs.writeFileSync(
  path.join(folder, 'page.js'),
  bundle(folder, fs.readFileSync(path.join(import.meta.dirname, 'page.js'))),
);
fs.writeFileSync(path.join(folder, 'index.html'), html);
fs.writeFileSync(
  path.join(folder, 'strict.html'),
  html.replace('<link', `<meta http-equiv="content-security-policy" content="worker-src 'self'"><link`),
);
const address = await serve({ '/': folder });

/** The page may say nothing, unless the test takes it out of `page.said`. */
function inPage(name, body, file = 'index.html') {
  test(name, async () => {
    const page = await open(browser, `${address}/${file}`);
    try {
      await body(page);
      assert.deepEqual(page.said, []);
    } finally {
      await page.close();
    }
  });
}

/** `work` runs in the page. Each of its results must equal the wanted one, or pass it if that is a function. */
function expectIn(name, work, wanted) {
  inPage(name, async (page) => {
    const results = await page.evaluate(work);
    for (const [key, want] of Object.entries(wanted)) {
      if (typeof want === 'function')
        assert.ok(want(results[key]), `${key} is ${JSON.stringify(results[key])}`);
      else assert.deepEqual(results[key], want, `${key} is ${JSON.stringify(results[key])}`);
    }
  });
}

const under = (most) => (value) => value < most;
const between = (least, most) => (value) => value > least && value < most;

expectIn(
  'the whole plan is applied, the picture stays, and dispose() gives back every pixel',
  async () => {
    const game = new Game({ antialias: true });
    const { geometry } = game.ball;
    const { shadow } = game.sun;
    const { map } = game.floor.material;
    const before = game.picture();
    const { geometries, textures } = game.renderer.info.memory;
    const view = await game.fit({ policy: { denseSamples: 1 } });
    const fitted = game.picture();
    const { granted } = view;
    const isUntouched =
      game.ball.geometry === geometry && game.sun.shadow === shadow && game.floor.material.map === map;
    const triangles = game.trianglesOf(game.ball);
    view.dispose();
    const restored = differing(before, game.picture(), 0);
    const { memory } = game.renderer.info;
    return {
      ...granted,
      isUntouched,
      triangles,
      changed: differing(before, fitted),
      restored,
      left: [memory.geometries - geometries, memory.textures - textures],
    };
  },
  {
    bufferWidth: 400,
    samples: 1,
    simplifiedMeshes: 1,
    shrunkTextures: 1,
    shadowWidth: between(0, 513),
    isUntouched: true,
    triangles: between(40, 1500),
    changed: between(0, 0.025),
    restored: 0,
    left: [0, 0],
  },
);

expectIn(
  'a canvas without MSAA gets the very picture of one with it, tone mapping and blending included',
  async () => {
    const pictures = [];
    for (const antialias of [true, false]) {
      const game = new Game({ antialias, alpha: true });
      game.scene.background = null;
      game.scene.fog = new T.Fog('green', 5, 30);
      Object.assign(game.ball.material, { transparent: true, opacity: 0.5 });
      await game.fit({ policy: { denseSamples: 4 } });
      pictures.push([game.picture(), game.view.granted.samples, game.renderer.info.render.calls]);
    }
    return {
      changed: differing(pictures[0][0], pictures[1][0], 2),
      samples: pictures[1][1],
      extraDraws: pictures[1][2] - pictures[0][2],
    };
  },
  { changed: under(0.002), samples: 4, extraDraws: 1 },
);

expectIn(
  'the buffer is exactly the plan’s at any density, and the viewport fills it',
  async () => {
    const game = new Game();
    game.renderer.setSize(97, 53);
    const view = await game.fit({ policy: { minDensity: 0.25 } });
    const wrong = [];
    for (let percent = 31; percent <= 100; percent += 3) {
      view.scale = percent / 100;
      view.render();
      const planned = [view.plan.bufferWidth, view.plan.bufferHeight].join();
      const { z, w } = game.renderer.getCurrentViewport(new T.Vector4());
      if (game.buffer().join() !== planned || [z, w].join() !== planned) wrong.push(percent);
    }
    return { wrong };
  },
  { wrong: [] },
);

inPage(
  'it follows a resize, another monitor and a pinch, and the game’s own sizing does not fight it',
  async (page) => {
    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(async () => {
      globalThis.game = new Game();
      Object.assign(game.renderer.domElement.style, { width: '100vw', height: '100vh' });
      await game.fit({ policy: { resizeTolerance: 0 } });
    });
    const buffer = () =>
      page.evaluate(() => {
        game.view.render();
        game.renderer.setSize(innerWidth, innerHeight, false);
        return game.buffer();
      });
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 150,
      height: 100,
      deviceScaleFactor: 2,
      mobile: false,
    });
    assert.deepEqual(await buffer(), [300, 200]);
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width: 150,
      height: 100,
      deviceScaleFactor: 1.25,
      mobile: false,
    });
    assert.deepEqual(await buffer(), [187, 125]);
    await devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    assert.deepEqual(await buffer(), [375, 250]);
    assert.deepEqual(await page.evaluate(() => game.view.dispose() ?? game.buffer()), [300, 200]);
  },
);

expectIn(
  'a canvas with no CSS size keeps its place on the page',
  async () => {
    const game = new Game();
    const canvas = game.renderer.domElement;
    game.renderer.setPixelRatio(1);
    canvas.removeAttribute('style');
    const view = await game.fit();
    for (let frame = 0; frame < 3; frame++) view.render();
    const fitted = [canvas.clientWidth, canvas.width];
    view.dispose();
    return { fitted, style: canvas.style.cssText };
  },
  { fitted: [200, 400], style: '' },
);

expectIn(
  'a LOD follows distance and the field of view, and a raycast hits the full mesh',
  async () => {
    const game = new Game();
    const cast = () =>
      new T.Raycaster(new T.Vector3(0.3, 9, 0.2), new T.Vector3(0, -1, 0)).intersectObject(game.ball)[0];
    game.picture();
    const before = cast();
    await game.fit();
    const usual = game.trianglesOf(game.ball);
    const after = cast();
    game.camera.fov = 8;
    game.camera.lookAt(game.ball.position);
    game.camera.updateProjectionMatrix();
    const magnified = game.trianglesOf(game.ball);
    game.camera.position.multiplyScalar(20);
    return {
      sameHit: before.faceIndex === after.faceIndex && before.distance === after.distance,
      finer: magnified / usual,
      coarser: game.trianglesOf(game.ball) / usual,
    };
  },
  { sameHit: true, finer: between(2, 99), coarser: under(0.6) },
);

expectIn(
  'skinned, morphed, instanced, unindexed and grouped meshes that come later keep their shape at a LOD',
  async () => {
    const tube = () => new T.CylinderGeometry(0.6, 0.6, 4, 64, 40);
    const red = new T.MeshLambertMaterial({ color: 'red' });
    const makers = {
      skinned() {
        const geometry = tube();
        const heights = Array.from({ length: geometry.attributes.position.count }, (_, vertex) =>
          geometry.attributes.position.getY(vertex),
        );
        const shares = heights.map((y) => T.MathUtils.smoothstep(y, -0.6, 0.6));
        geometry.setAttribute(
          'skinIndex',
          new T.Uint16BufferAttribute(
            heights.flatMap(() => [0, 1, 0, 0]),
            4,
          ),
        );
        geometry.setAttribute(
          'skinWeight',
          new T.Float32BufferAttribute(
            shares.flatMap((share) => [1 - share, share, 0, 0]),
            4,
          ),
        );
        const bones = [new T.Bone(), new T.Bone()];
        bones[0].position.y = -2;
        bones[1].position.y = 2;
        const mesh = new T.SkinnedMesh(geometry, red).add(bones[0].add(bones[1]));
        mesh.bind(new T.Skeleton(bones));
        bones[1].rotation.z = 1.3;
        return mesh;
      },
      morphed() {
        const geometry = tube();
        const bent = geometry.attributes.position.clone();
        for (let vertex = 0; vertex < bent.count; vertex++)
          bent.setX(vertex, bent.getX(vertex) + 2 * Math.cos(bent.getY(vertex)));
        geometry.morphAttributes.position = [bent];
        return Object.assign(new T.Mesh(geometry, red), { morphTargetInfluences: [1] });
      },
      instanced() {
        const mesh = new T.InstancedMesh(tube(), red, 2);
        for (const place of [0, 1])
          mesh.setMatrixAt(place, new T.Matrix4().makeTranslation(5 * place - 2, 0, 0));
        return mesh;
      },
      unindexed: () => new T.Mesh(tube().toNonIndexed(), red),
      grouped: () => new T.Mesh(tube(), [red, new T.MeshLambertMaterial({ color: 'lime' }), red]),
    };
    const game = new Game();
    game.scene.remove(game.floor, game.ball);
    const view = await game.fit({ policy: { denseSamples: 1 } });
    const faults = [];
    for (const [name, make] of Object.entries(makers)) {
      const mesh = make();
      game.scene.add(mesh);
      const full = game.picture();
      const { triangles } = game.renderer.info.render;
      await view.settled();
      const changed = differing(full, game.picture(), 40);
      const kept = game.renderer.info.render.triangles / triangles;
      if (changed > 0.005 || kept > 0.25) faults.push({ name, changed, kept });
      game.scene.remove(mesh);
    }
    return { faults };
  },
  { faults: [] },
);

expectIn(
  'a palette’s swatches are not smeared, and follow the game’s material and its scrolling',
  async () => {
    const game = new Game();
    const { uv, position } = game.ball.geometry.toNonIndexed().attributes;
    for (let vertex = 0; vertex < uv.count; vertex++)
      uv.setXY(vertex, position.getY(vertex - (vertex % 3)) > 0.5 ? 0.1 : 0.9, 0.5);
    game.ball.geometry = new T.BufferGeometry().setAttribute('position', position).setAttribute('uv', uv);
    game.ball.material = new T.MeshBasicMaterial({
      toneMapped: false,
      map: paint(64, (pen) => {
        for (const [place, color] of ['red', 'lime', 'blue'].entries())
          Object.assign(pen, { fillStyle: color }).fillRect(22 * place, 0, 22, 64);
      }),
    });
    await game.fit({ policy: { meshCellPixels: 16 } });
    const pixels = new Uint32Array(game.picture().buffer);
    const count = (all, rgb) => all.filter((each) => each === rgb).length;
    const triangles = game.trianglesOf(game.ball);
    game.ball.material.color.set('black');
    const tinted = count(new Uint32Array(game.picture().buffer), 0xff0000ff);
    game.ball.material.color.set('white');
    game.ball.material.colorWrite = false;
    const hidden = count(new Uint32Array(game.picture().buffer), 0xff0000ff);
    game.ball.material.colorWrite = true;
    let isOrdinary;
    game.ball.onBeforeRender = (...[, , , , material]) => {
      isOrdinary = !material.map && Object.getPrototypeOf(material) === T.MeshBasicMaterial.prototype;
    };
    const shownAgain = differing(new Uint8Array(pixels.buffer), game.picture());
    game.ball.onBeforeRender = () => {};
    game.ball.material.map.offset.x = 0.4;
    const scrolled = count(new Uint32Array(game.picture().buffer), 0xff00ff00);
    const green = pixels.filter((rgb) => ((rgb >> 8) & 255) > 200 && (rgb & 255) < 100).length;
    return {
      triangles,
      green,
      red: count(pixels, 0xff0000ff),
      tinted,
      hidden,
      shownAgain,
      isOrdinary,
      scrolled,
    };
  },
  {
    triangles: under(300),
    green: 0,
    red: between(300, 3000),
    tinted: 0,
    hidden: 0,
    shownAgain: 0,
    isOrdinary: true,
    scrolled: between(300, 3000),
  },
);

expectIn(
  'a leaf that is modelled with two sides keeps its outline',
  async () => {
    const game = new Game();
    const leaf = new T.SphereGeometry(3, 24, 8).scale(1, 0, 1).rotateX(0.4).rotateZ(0.3);
    const corners = [game.ball.geometry, leaf].flatMap((part) => [
      ...part.toNonIndexed().attributes.position.array,
    ]);
    game.ball.geometry = new T.BufferGeometry().setAttribute(
      'position',
      new T.Float32BufferAttribute(corners, 3),
    );
    game.ball.material = new T.MeshBasicMaterial({ color: 'red', toneMapped: false });
    const area = () => new Uint32Array(game.picture().buffer).filter((rgb) => rgb === 0xff0000ff).length;
    const whole = area();
    await game.fit({ policy: { denseSamples: 1 } });
    return { share: area() / whole, triangles: game.trianglesOf(game.ball) };
  },
  { share: between(0.99, 1.01), triangles: under(3000) },
);

expectIn(
  'what the game changes, shades itself or exempts keeps every triangle and texel',
  async () => {
    const game = new Game();
    const others = [new T.ShaderMaterial(), game.ball.material].map(
      (material) => new T.Mesh(game.ball.geometry.clone(), material),
    );
    others[1].userData.viewfit = false;
    game.scene.add(...others);
    const view = await game.fit();
    game.picture();
    game.ball.geometry.scale(2, 1, 1);
    const { map } = game.floor.material;
    map.image = drawn(2048, (pen) => Object.assign(pen, { fillStyle: 'lime' }).fillRect(0, 0, 2048, 2048));
    map.needsUpdate = true;
    const triangles = [game.ball, ...others].map((mesh) => game.trianglesOf(mesh));
    const [red, green] = game.picture().subarray(4 * (400 * 70 + 200));
    return { triangles, shrunk: view.granted.shrunkTextures, isGreen: green > red + 40 };
  },
  { triangles: [12096, 12096, 12096], shrunk: 0, isGreen: true },
);

expectIn(
  'a texture gets levels back as the camera nears, up to the cap, and may scroll',
  async () => {
    const game = new Game();
    game.scene.remove(game.ball);
    const { map } = game.floor.material;
    map.image = drawn(2048, (pen) => {
      pen.drawImage(map.image, 0, 0);
      Object.assign(pen, { fillStyle: 'blue' }).fillRect(0, 0, 700, 2048);
    });
    const view = await game.fit({ policy: { maxTextureSide: 1024, denseSamples: 1 } });
    const sides = [];
    game.floor.onBeforeRender = (_renderer, _scene, _camera, _geometry, material) =>
      sides.push(material.map.width);
    map.offset.x = 0.2;
    const fitted = game.picture();
    const plain = game.picture(() => game.renderer.render(game.scene, game.camera));
    game.camera.position.multiplyScalar(0.1);
    view.render();
    return { sides, changed: differing(plain, fitted, 6) };
  },
  { sides: [512, 2048, 1024], changed: under(0.001) },
);

expectIn(
  'a compressed texture keeps its smaller levels',
  async () => {
    const game = new Game();
    const levels = [2048, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1].map((side) => ({
      width: side,
      height: side,
      data: new Uint32Array(2 * Math.ceil(side / 4) ** 2).map((_, at) => (at % 2 ? 0 : 0x07e0)),
    }));
    game.floor.material.map = Object.assign(
      new T.CompressedTexture(levels, 2048, 2048, T.RGB_S3TC_DXT1_Format),
      { needsUpdate: true },
    );
    const plain = game.picture();
    await game.fit({ policy: { maxTextureSide: 64, denseSamples: 1 } });
    let side = 0;
    game.floor.onBeforeRender = (_renderer, _scene, _camera, _geometry, material) => {
      side = material.map.mipmaps[0].width;
    };
    return { changed: differing(plain, game.picture()), side };
  },
  { changed: under(0.02), side: 64 },
);

expectIn(
  'the shadow is redrawn at the plan’s rate, on a grid that holds still as the camera and the sun travel',
  async () => {
    const game = new Game();
    const clock = stopClock();
    const view = await game.fit({ policy: { subjectHeight: 1, shadowMaxAgeMs: 1000 } });
    let redraws = 0;
    game.ball.onBeforeShadow = () => redraws++;
    const offsets = new Set();
    game.floor.onBeforeRender = () => {
      const { matrix, mapSize } = game.sun.shadow;
      offsets.add(
        Math.abs(Math.sin(Math.PI * new T.Vector3().applyMatrix4(matrix).x * mapSize.x)).toFixed(2),
      );
    };
    game.scene.add(game.sun.target);
    for (let frame = 0; frame < 12; frame++) {
      clock.now += 16;
      for (const object of [game.camera, game.sun, game.sun.target]) object.position.x += 0.013;
      view.render();
    }
    return { frames: view.plan.shadowFrames, redraws, offsets: [...offsets] };
  },
  { frames: 3, redraws: 4, offsets: ['0.00'] },
);

expectIn(
  'in a world far larger than the shadow’s square, the shadow lies where the camera looks',
  async () => {
    const game = new Game();
    game.floor.scale.setScalar(200);
    game.floor.material.map = null;
    game.scene.add(game.ball.clone().translateX(-900), game.ball.clone().translateZ(-900), game.sun.target);
    for (const object of [game.ball, game.camera, game.sun, game.sun.target]) object.position.x += 400;
    const plain = game.picture();
    game.ball.castShadow = false;
    const shadowless = game.picture();
    game.ball.castShadow = true;
    const view = await game.fit({ policy: { minShadowSquare: 2048, denseSamples: 1, meshCellPixels: 0.1 } });
    return {
      share: differing(plain, game.picture()) / differing(plain, shadowless),
      halfExtent: view.plan.shadowHalfExtent,
    };
  },
  { share: under(0.2), halfExtent: 34 },
);

expectIn(
  'a composer and a renderer’s own effects keep their passes, and take the density and the samples',
  async () => {
    const isGrey = (pixels) =>
      pixels.some((value, at) => at % 4 === 0 && value > 60) &&
      pixels.every((value, at) => at % 4 || Math.abs(value - pixels[at + 2]) < 12);
    const results = {};
    for (const way of ['unnamed', 'named', 'effects']) {
      const game = new Game(way === 'effects' ? { outputBufferType: T.HalfFloatType } : {});
      const composer = new EffectComposer(game.renderer);
      composer.passes.push(
        new RenderPass(game.scene, game.camera),
        new ShaderPass(LuminosityShader),
        new OutputPass(),
      );
      if (way === 'effects') game.renderer.setEffects([composer.passes[1]]);
      const view = await game.fit({
        policy: { maxPixelRatio: 1 },
        composer: way === 'named' ? composer : undefined,
      });
      let target;
      game.ball.onBeforeRender = (renderer) => {
        target = [renderer.getRenderTarget().width, renderer.getRenderTarget().samples];
      };
      const draw = way === 'effects' ? undefined : () => composer.render();
      const grey = [1, 2].every(() => isGrey(game.picture(() => view.render(draw))));
      const fitted = target;
      view.dispose();
      view.render(draw);
      results[way] = [grey, fitted, target];
    }
    return results;
  },
  Object.fromEntries(['unnamed', 'named', 'effects'].map((way) => [way, [true, [200, 4], [400, 0]]])),
);

expectIn(
  'a cap and heat skip frames, and so does rest until something changes',
  async () => {
    const game = new Game();
    const clock = stopClock();
    const view = await game.fit({ maxFps: 20 });
    const frames = (count) =>
      Array.from({ length: count }, () => {
        clock.now += 1000 / 60;
        return view.render() ? 'd' : '.';
      }).join('');
    const capped = frames(7);
    Object.assign(view, { maxFps: undefined, heat: 'serious' });
    const hot = frames(12).slice(6);
    Object.assign(view, { heat: undefined, renderOnChange: true });
    frames(200);
    const uniforms = { wind: { value: { gusts: new Float32Array(2) } } };
    const changes = [
      () => {},
      () => game.ball.translateX(0.1),
      () => game.camera.rotateY(0.01),
      () => game.ball.material.color.set('blue'),
      () => Object.assign(game.sun, { intensity: 1 }),
      () => game.scene.add(new T.Mesh(game.floor.geometry, new T.ShaderMaterial({ uniforms }))),
      () => uniforms.wind.value.gusts.fill(1),
      () => game.renderer.setSize(100, 100),
      () => view.invalidate(),
    ];
    const woken = changes.map((change) => {
      change();
      return frames(200).replace(/^(d?).*(.{9})$/, '$1$2');
    });
    return { capped, hot, woken };
  },
  {
    capped: 'd..d..d',
    hot: (letters) => /^(d\.){3}$|^(\.d){3}$/.test(letters),
    woken: ['.........', ...Array(8).fill('d.........')],
  },
);

expectIn(
  'the governor lowers what a slow GPU needs lowered, and takes no pause for load',
  async () => {
    const game = new Game();
    game.scene.remove(game.floor, game.ball);
    const clock = stopClock();
    game.renderer.getContext().getExtension = () => null;
    const view = await game.fit({ scale: undefined, levers: [{ name: 'rain', steps: 2 }] });
    for (let frame = 0; frame < 20; frame++) {
      clock.now += 50;
      if (frame < 10) document.dispatchEvent(new Event('visibilitychange'));
      else for (let refresh = 0; refresh < 3; refresh++) await new Promise(requestAnimationFrame);
      view.render();
    }
    const afterPauses = view.reason('governor');
    let frameMs = 0;
    for (let frame = 0; frame < 500; frame++) {
      frameMs = Math.max(1000 / 60, 12 * view.plan.scale ** 2 + 14 * (2 - view.plan.levers.rain));
      clock.now += frameMs;
      view.render();
    }
    return { afterPauses, rain: view.plan.levers.rain, scale: view.plan.scale, frameMs };
  },
  {
    afterPauses: (text) => text.startsWith('Waiting for motion'),
    rain: 2,
    scale: between(0.9, 1.01),
    frameMs: under(17),
  },
);

expectIn(
  'what games commonly do looks the same through the view',
  async () => {
    const habits = {
      'another kind of shadow': (game) => ({
        later: () => Object.assign(game.renderer.shadowMap, { type: T.BasicShadowMap }),
      }),
      'a lens flare'(game) {
        const flare = new Lensflare();
        flare.addElement(
          new LensflareElement(
            paint(8, (pen) => Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, 8, 8)),
            80,
          ),
        );
        game.scene.add(flare.translateY(3).translateX(4));
        return { samples: 4 };
      },
      'a mirror'(game) {
        game.camera.position.set(0, 2.5, -2.2);
        game.camera.lookAt(-0.25, 1.9, -3);
        game.scene.add(new Reflector(new T.PlaneGeometry(20, 20), { color: 'white' }).translateZ(-3));
      },
      'a second camera'(game) {
        const { scene, renderer } = game;
        const other = game.camera.clone();
        game.camera.position.multiplyScalar(9).negate();
        return { draw: () => [game.camera, other].map((camera) => renderer.render(scene, camera)) };
      },
      'a first pass on another layer': ({ renderer, scene, camera, sun }) => ({
        draw() {
          sun.layers.enableAll();
          for (const layer of [1, 0]) renderer.render(scene, camera.layers.set(layer) ?? camera);
        },
      }),
      'a letterbox in device pixels'({ renderer }) {
        renderer.setPixelRatio(1);
        renderer.setSize(400, 240, false);
        renderer.setViewport(40, 20, 300, 180);
      },
      'a wireframe': (game) => ({ later: () => Object.assign(game.ball.material, { wireframe: true }) }),
      'closing a bitmap': (game) => ({
        later() {
          game.floor.material.map.image.close();
          game.view?.dispose();
        },
      }),
    };
    const clock = stopClock();
    const faults = [];
    for (const [name, habit] of Object.entries(habits)) {
      const pictures = [];
      for (const isFitted of [false, true]) {
        const game = new Game();
        game.sun.shadow.mapSize.setScalar(256);
        const { draw, later, samples = 1 } = habit(game) ?? {};
        if (isFitted)
          await game.fit({
            policy: { denseSamples: samples, meshCellPixels: 1, minShadowSquare: 256, subjectHeight: 1 },
          });
        const frame = () =>
          isFitted ? game.view.render(draw) : draw ? draw() : game.renderer.render(game.scene, game.camera);
        for (let count = 0; count < 4; count++) {
          clock.now += count === 3 ? 1100 : 16;
          if (count === 1) later?.();
          pictures[+isFitted] = game.picture(frame);
        }
        game.renderer.forceContextLoss();
      }
      const changed = differing(...pictures, 40);
      if (changed > 0.006) faults.push({ name, changed });
    }
    return { faults };
  },
  { faults: [] },
);

expectIn(
  'views may overlap, a composer may have a target of its own, and a layout may follow the game’s aspect',
  async () => {
    const game = new Game();
    const composer = new EffectComposer(game.renderer, new T.WebGLRenderTarget(400, 240));
    const first = await game.fit();
    const view = await game.fit({ policy: { maxPixelRatio: 1, resizeTolerance: 0 }, composer });
    first.dispose();
    view.render();
    const fitted = [game.buffer()[0], composer.renderTarget1.width];
    Object.assign(game.renderer.domElement.style, { width: '100%', height: 'auto' });
    game.renderer.setSize(200, 60, false);
    view.render();
    const reshaped = game.buffer();
    view.dispose();
    game.renderer.setSize(50, 50);
    return { fitted, reshaped, restored: [game.buffer()[0], composer.renderTarget1.width] };
  },
  { fitted: [200, 200], reshaped: [200, 60], restored: [100, 400] },
);

expectIn(
  'a game that draws on demand is asked for the frames that it still owes',
  async () => {
    const game = new Game();
    const clock = stopClock();
    let isWanted = false;
    const view = await game.fit({
      maxFps: 20,
      requestFrame: () => {
        isWanted = true;
      },
    });
    const drawnAt = [];
    game.ball.onBeforeRender = () => drawnAt.push(game.ball.position.x);
    let frames = 0;
    for (const x of [1, 2]) {
      game.ball.position.x = x;
      for (isWanted = true; isWanted && frames < 99; frames++) {
        isWanted = false;
        clock.now += 1000 / 60;
        view.render();
      }
    }
    return { last: drawnAt.at(-1), frames };
  },
  { last: 2, frames: under(40) },
);

expectIn(
  'in a large scene a cut is followed at once, and a newcomer within four frames',
  async () => {
    const game = new Game();
    const speck = new T.BoxGeometry(0.01, 0.01, 0.01);
    for (let count = 0; count < 1100; count++)
      game.scene.add(new T.Mesh(speck, game.ball.material).translateZ(99));
    await game.fit({ policy: { denseSamples: 1 } });
    const far = game.trianglesOf(game.ball);
    game.camera.position.multiplyScalar(0.2);
    game.camera.lookAt(game.ball.position);
    const near = game.trianglesOf(game.ball);
    const newcomer = game.ball.clone();
    game.scene.add(newcomer);
    return { finer: near / far, last: [1, 2, 3, 4].map(() => game.trianglesOf(newcomer))[3] / near };
  },
  { finer: between(2, 99), last: 1 },
);

inPage('after a lost context the picture is the same', async (page) => {
  const { whileLost, changed } = await page.evaluate(async () => {
    const game = new Game();
    const view = await game.fit();
    const before = game.picture();
    const after = (event) =>
      new Promise((resume) => game.renderer.domElement.addEventListener(event, () => setTimeout(resume)));
    game.renderer.forceContextLoss();
    await after('webglcontextlost');
    const whileLost = view.render();
    game.renderer.forceContextRestore();
    await after('webglcontextrestored');
    return { whileLost, changed: differing(before, game.picture(), 0) };
  });
  assert.deepEqual([whileLost, changed], [false, 0]);
  page.said.splice(0, page.said.length, ...page.said.filter((text) => !text.includes('CONTEXT_LOST')));
});

inPage(
  'a bad policy or a fault of the adapter’s is told once, and the game is drawn plainly',
  async (page) => {
    const changed = await page.evaluate(async () => {
      const game = new Game();
      const plain = game.picture();
      await game.fit({ policy: '{"maxPixelRatoi": 1}' });
      const changed = [1, 2].map(() => differing(plain, game.picture(), 0));
      const view = await game.fit({ policy: { maxPixelRatio: 1 } });
      view.render();
      view.scale = 7;
      return [...changed, ...[1, 2].map(() => differing(plain, game.picture(), 0))];
    });
    assert.deepEqual(changed, [0, 0, 0, 0]);
    assert.deepEqual(
      page.said.splice(0).map((text) => text.split('\n')[0]),
      [
        'viewfit: policy: maxPixelRatoi: unknown key; did you mean maxPixelRatio?',
        'viewfit: pinnedScale: 7 is outside 0.01 to 1',
      ],
    );
  },
);

expectIn(
  'a fault of the game’s own reaches the game, and leaves the scene and the view whole',
  async () => {
    const game = new Game();
    const { geometry } = game.ball;
    const view = await game.fit();
    let [calls, message] = [0, ''];
    try {
      view.render(() => {
        throw new Error(`call ${++calls}`);
      });
    } catch (error) {
      message = error.message;
    }
    return {
      message,
      calls,
      isWhole: game.ball.geometry === geometry,
      triangles: game.trianglesOf(game.ball),
    };
  },
  { message: 'call 1', calls: 1, isWhole: true, triangles: under(1500) },
);

inPage(
  'where a page forbids workers, only the mesh levels are lost',
  async (page) => {
    const granted = await page.evaluate(async () => {
      const game = new Game();
      await game.fit({ policy: { maxPixelRatio: 1 } });
      game.picture();
      return game.view.granted;
    });
    assert.deepEqual([granted.bufferWidth, granted.simplifiedMeshes], [200, 0]);
    assert.equal(
      page.said.splice(0).filter((text) => text.startsWith('viewfit: meshes keep every triangle')).length,
      1,
    );
  },
  'strict.html',
);
