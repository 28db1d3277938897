import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  GLSL3,
  Mesh,
  NoBlending,
  RawShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Size } from '../planner/types.js';
import type { Overrides } from './overrides.js';

function createCopier(): Mesh<BufferGeometry, RawShaderMaterial> {
  const corners = new Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
  const material = new RawShaderMaterial({
    glslVersion: GLSL3,
    uniforms: { picture: { value: null } },
    vertexShader: 'in vec3 position; void main() { gl_Position = vec4(position, 1.0); }',
    fragmentShader: `uniform mediump sampler2D picture; out mediump vec4 color;
      void main() { color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }`,
    blending: NoBlending,
    depthTest: false,
  });
  return Object.assign(new Mesh(new BufferGeometry().setAttribute('position', corners), material), {
    frustumCulled: false,
  });
}

/**
 * Gives the scene the plan's MSAA, wherever it turns out to be drawn. A canvas's samples are fixed when it is
 * made, so for any other count the scene goes into a target, which is then copied. A target of the game's own,
 * such as a composer's, takes the samples itself.
 */
export class SceneTarget {
  /** The last frame had this many. */
  samples = 1;

  readonly #renderer: WebGLRenderer;
  readonly #copier = createCopier();
  readonly #noCamera = new Camera();
  /** Each of the game's targets that was changed has what it was before. */
  readonly #borrowed = new Map<WebGLRenderTarget, { samples: number; size?: Size }>();
  #canvasSamples: number | undefined;
  #sampleCounts: number[] | undefined;
  #own: WebGLRenderTarget | undefined;
  /** It is undefined once the frame's target has been found. */
  #wanted: { samples: number; drawsOnce: boolean; gameBuffer: Size } | undefined;
  /** The game copies from its framebuffer, as a lens flare does. WebGL cannot do that from a multisampled target. */
  #isReadBack = false;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  beginFrame(samples: number, drawsOnce: boolean, gameBuffer: Size, overrides: Overrides): void {
    const renderer = this.#renderer;
    const { copyFramebufferToTexture } = renderer;
    this.#wanted = { samples, drawsOnce, gameBuffer };
    overrides.set(renderer, 'copyFramebufferToTexture', (...given) => {
      const target = renderer.getRenderTarget();
      if (target && target.samples > 0 && (target === this.#own || this.#borrowed.has(target)))
        this.#isReadBack = true;
      else copyFramebufferToTexture.apply(renderer, given);
    });
  }

  /** Call it for each pass through the view's camera, once three.js has bound that pass's target. */
  beginPass(): void {
    if (!this.#wanted) return;
    const renderer = this.#renderer;
    const { samples, drawsOnce, gameBuffer } = this.#wanted;
    const target = renderer.getRenderTarget();
    // Whatever else draws on the canvas may need the scene's depth, or keep to a part of it.
    if (!target)
      this.#divert(
        samples,
        drawsOnce && renderer.autoClear && !renderer.getScissorTest() && !this.#isReadBack,
      );
    else if (target !== this.#own && this.#borrow(target, this.#isReadBack ? 1 : samples, gameBuffer))
      this.#wanted = undefined;
  }

  /** Copies the scene to the canvas, if it was diverted. */
  present(): void {
    const renderer = this.#renderer;
    if (!this.#own || renderer.getRenderTarget() !== this.#own) return;
    const { autoReset } = renderer.info;
    renderer.setRenderTarget(null);
    renderer.info.autoReset = false;
    this.#copier.material.uniforms.picture.value = this.#own.texture;
    renderer.render(this.#copier, this.#noCamera);
    renderer.info.autoReset = autoReset;
  }

  undo(): void {
    if (this.#own && this.#renderer.getRenderTarget() === this.#own) this.#renderer.setRenderTarget(null);
  }

  /** It can be used again afterwards, as on a restored context. */
  dispose(): void {
    for (const [target, { samples, size }] of this.#borrowed) {
      target.samples = samples;
      if (size) target.setSize(size.width, size.height);
      target.dispose();
    }
    this.#borrowed.clear();
    this.#dropOwn();
    this.#copier.geometry.dispose();
    this.#copier.material.dispose();
  }

  /** A driver rounds a count up to one that it has. */
  #grant(wanted: number): number {
    const gl = this.#renderer.getContext() as WebGL2RenderingContext;
    this.#sampleCounts ??= [
      1,
      ...(gl.getInternalformatParameter(gl.RENDERBUFFER, gl.RGBA8, gl.SAMPLES) ?? []),
    ].sort((a, b) => a - b);
    return this.#sampleCounts.find((count) => count >= wanted) ?? Math.max(...this.#sampleCounts);
  }

  #divert(wanted: number, mayDivert: boolean): void {
    const renderer = this.#renderer;
    const gl = renderer.getContext();
    const granted = this.#grant(wanted);
    this.#canvasSamples ??= Math.max(gl.getParameter(gl.SAMPLES), 1);
    this.samples = mayDivert ? granted : this.#canvasSamples;
    const samples = granted > 1 ? granted : 0;
    const isNeeded = this.samples !== this.#canvasSamples;
    if (!isNeeded || this.#own?.samples !== samples) this.#dropOwn();
    if (!isNeeded) return;

    const { width, height } = renderer.domElement;
    // Materials tone-map and encode their colour only for the canvas and for a headset's target. Passing for the
    // latter keeps the same shaders and the same blending as on the canvas.
    this.#own ??= Object.assign(
      new WebGLRenderTarget(width, height, {
        samples,
        internalFormat: 'RGBA8',
        stencilBuffer: gl.getContextAttributes()?.stencil,
        resolveDepthBuffer: false,
        resolveStencilBuffer: false,
      }),
      { isXRRenderTarget: true },
    );
    this.#own.texture.colorSpace = renderer.outputColorSpace;
    this.#own.setSize(width, height);
    renderer.getCurrentViewport(this.#own.viewport);
    renderer.setRenderTarget(this.#own);
  }

  /** Returns false for a target that does not stand for the whole canvas, such as a minimap's. */
  #borrow(target: WebGLRenderTarget, wanted: number, gameBuffer: Size): boolean {
    const renderer = this.#renderer;
    const canvas = renderer.domElement;
    const matches = (size: Size): boolean =>
      Math.abs(target.width - size.width) < 2 && Math.abs(target.height - size.height) < 2;
    const before = this.#borrowed.get(target) ?? { samples: target.samples };
    if (!matches(canvas) && !matches(gameBuffer) && !before.size) return false;

    this.#borrowed.set(target, before);
    this.samples = this.#grant(wanted);
    const samples = this.samples > 1 ? this.samples : 0;
    if (matches(canvas) && target.samples === samples) return true;
    if (!matches(canvas)) {
      if (!before.size || matches(gameBuffer)) before.size = { width: target.width, height: target.height };
      target.setSize(canvas.width, canvas.height);
    }
    target.samples = samples;
    target.dispose();
    renderer.setRenderTarget(target);
    // A pass has cleared the target by now, and the new one must start the same.
    renderer.clear();
    return true;
  }

  #dropOwn(): void {
    this.#own?.dispose();
    this.#own = undefined;
  }
}
