// The tests of the adapter run against this, in the page.
import * as T from 'three';
import { Lensflare, LensflareElement } from 'three/addons/objects/Lensflare.js';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { LuminosityShader } from 'three/addons/shaders/LuminosityShader.js';
import { fit } from 'viewfit/three';

function drawn(side, draw) {
  const canvas = new OffscreenCanvas(side, side);
  draw(canvas.getContext('2d'));
  return canvas.transferToImageBitmap();
}

function paint(side, draw) {
  return Object.assign(new T.Texture(drawn(side, draw)), { colorSpace: T.SRGBColorSpace, needsUpdate: true });
}

/** Holds a ball that casts a shadow on a floor of thin stripes. */
class Game {
  constructor(options = {}) {
    this.renderer = new T.WebGLRenderer(options);
    Object.assign(this.renderer, { toneMapping: T.ACESFilmicToneMapping }).shadowMap.enabled = true;
    this.renderer.setPixelRatio(2);
    this.renderer.setSize(innerWidth, innerHeight);
    document.body.append(this.renderer.domElement);

    const map = paint(2048, (pen) => {
      pen.fillRect(0, 0, 2048, 2048);
      pen.fillStyle = 'white';
      for (let x = 0; x < 2048; x += 2) pen.fillRect(x, 0, 1, 2048);
    });
    this.floor = new T.Mesh(
      new T.PlaneGeometry(10, 10).rotateX(-Math.PI / 2),
      new T.MeshLambertMaterial({ map }),
    );
    this.ball = new T.Mesh(new T.SphereGeometry(1, 96, 64), new T.MeshStandardMaterial({ color: 'red' }));
    this.ball.position.y = 1.5;
    this.sun = new T.DirectionalLight('white', 3);
    this.sun.position.set(4, 6, 2);
    this.ball.castShadow = this.floor.receiveShadow = this.sun.castShadow = true;
    this.scene = new T.Scene().add(this.floor, this.ball, this.sun, new T.AmbientLight());
    this.scene.background = new T.Color('#336699');
    this.camera = new T.PerspectiveCamera(40, innerWidth / innerHeight);
    this.camera.position.set(0, 8, 12);
    this.camera.lookAt(0, 0, 0);
  }

  async fit(options = {}) {
    const { renderer, scene, camera } = this;
    this.view = await fit({ renderer, scene, camera, scale: 1, ...options });
    await this.view.settled();
    return this.view;
  }

  /** Draws a frame, and returns its pixels. */
  picture(draw = () => (this.view ? this.view.render() : this.renderer.render(this.scene, this.camera))) {
    draw();
    const gl = this.renderer.getContext();
    const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** Draws a frame, and returns how many triangles the mesh had in it. */
  trianglesOf(mesh) {
    let triangles = 0;
    mesh.onBeforeRender = (_renderer, _scene, _camera, { index, attributes }) => {
      triangles = (index ?? attributes.position).count / 3;
    };
    this.picture();
    return triangles;
  }

  buffer() {
    return [this.renderer.domElement.width, this.renderer.domElement.height];
  }
}

/** Returns the share of pixels that differ by more than `tolerance` in some channel. */
function differing(one, other, tolerance = 24) {
  if (one.length !== other.length) return 1;
  let count = 0;
  for (let at = 0; at < one.length; at += 4)
    count += [0, 1, 2, 3].some((channel) => Math.abs(one[at + channel] - other[at + channel]) > tolerance)
      ? 1
      : 0;
  return (4 * count) / one.length;
}

/** Makes time pass only as a test says. */
function stopClock() {
  const clock = { now: performance.now() + 1000 };
  performance.now = () => clock.now;
  Object.defineProperty(document, 'timeline', { value: undefined });
  return clock;
}

Object.assign(globalThis, {
  T,
  Game,
  drawn,
  paint,
  Lensflare,
  LensflareElement,
  Reflector,
  differing,
  stopClock,
  EffectComposer,
  OutputPass,
  RenderPass,
  ShaderPass,
  LuminosityShader,
});
