import type { Material, Texture, WebGLRenderer } from 'three';
import type { Run } from '../planner/run.js';
import type { Plan } from '../planner/types.js';
import type { Item } from './item.js';
import { hasOwnShader, mapsOf, uvNameOf } from './materials.js';
import type { Overrides } from './overrides.js';
import { ShrunkTexture } from './shrunk-texture.js';
import { type Survey, TURN_ROUNDS } from './survey.js';
import { unitsPerUv } from './texture-span.js';

interface Use {
  material: Material & Record<string, unknown>;
  key: string;
  texture: ShrunkTexture;
  usedAt: number;
}

/**
 * Keeps of each texture only the mip levels that the nearest view of it so far can show. A material that has not
 * been looked at yet draws with the original, so being late costs only memory.
 */
export class TextureShrinker {
  readonly #renderer: WebGLRenderer;
  readonly #run: Run;
  readonly #textures = new Map<Texture, ShrunkTexture>();
  readonly #uses = new Map<string, Use>();
  /** These may have another number of levels than the plan wants. */
  readonly #unsure = new Set<ShrunkTexture>();
  /** These are the uses whose texture has a copy. */
  #lent: Use[] | undefined;
  #planKey = '';
  #viewHeight = Infinity;
  #sweptAt = 0;
  #sweptRound = 0;
  #isFresh = true;

  constructor(renderer: WebGLRenderer, run: Run) {
    this.#renderer = renderer;
    this.#run = run;
  }

  shrunk(): number {
    let count = 0;
    for (const { copy } of this.#textures.values()) count += copy ? 1 : 0;
    return count;
  }

  /** Returns what is drawn in a texture's place. */
  standIn(original: Texture): Texture {
    return this.#textures.get(original)?.copy ?? original;
  }

  /** Returns true if it has worked on a texture, in which case there may be more to do. */
  update(survey: Survey, plan: Plan, now: number): boolean {
    const { items, resized, round, viewHeight } = survey;
    const isZoomed = viewHeight < 0.97 * this.#viewHeight;
    this.#viewHeight = isZoomed ? viewHeight : Math.max(viewHeight, this.#viewHeight);
    for (const item of isZoomed || this.#isFresh ? items : resized) {
      const magnification = magnificationOf(item, survey);
      const hasGrown = magnification > item.magnification;
      // The margin covers what may pass unnoticed until the survey next tells of the mesh.
      if (hasGrown) item.magnification = 1.08 * magnification;
      if (hasGrown || item.hasTurn || this.#isFresh) this.#scan(item, now);
    }
    this.#isFresh = false;
    if (round - this.#sweptRound > 2 * TURN_ROUNDS) this.#sweep(round, now);

    const planKey = `${plan.textureTexelsPerCss} ${plan.maxTextureSide} ${plan.cssHeight}`;
    if (planKey !== this.#planKey) for (const texture of this.#textures.values()) this.#unsure.add(texture);
    this.#planKey = planKey;
    return this.#unsure.size > 0 && this.#resize(plan);
  }

  lend(overrides: Overrides): void {
    this.#lent ??= [...this.#uses.values()].filter((use) => use.texture.copy);
    for (const { material, key, texture } of this.#lent) {
      if (texture.isDynamic) texture.release();
      if (!texture.copy || material[key] !== texture.original) continue;
      texture.followTransform(texture.copy);
      overrides.set(material, key, texture.copy);
    }
  }

  /** It can be used again afterwards. three.js uploads the originals when it next needs them. */
  dispose(): void {
    for (const texture of this.#textures.values()) texture.release();
    this.#textures.clear();
    this.#uses.clear();
    this.#unsure.clear();
    this.#lent = undefined;
    this.#isFresh = true;
  }

  #scan(item: Item, now: number): void {
    for (const material of item.materials) {
      for (const [key, original] of mapsOf(material)) {
        let texture = this.#textures.get(original);
        if (!texture && !ShrunkTexture.canShrink(original)) continue;
        texture ??= new ShrunkTexture(original);
        this.#textures.set(original, texture);

        const name = `${material.uuid} ${key}`;
        if (this.#uses.get(name)?.texture !== texture) this.#lent = undefined;
        this.#uses.set(name, { material: material as Use['material'], key, texture, usedAt: now });
        texture.usedAt = now;

        if (item.isExempt && !texture.isExempt) this.#unsure.add(texture);
        texture.isExempt ||= item.isExempt;
        const heights = canvasHeightsOf(item, material, original);
        if (heights <= texture.canvasHeights) continue;
        texture.canvasHeights = heights;
        this.#unsure.add(texture);
      }
    }
  }

  /** Gives textures the plan's levels until the frame's time for uploads is spent. */
  #resize(plan: Plan): boolean {
    const until = performance.now() + this.#run.tunable('uploadMs');
    let hasWorked = false;
    for (const texture of this.#unsure) {
      if (hasWorked && performance.now() > until) break;
      this.#unsure.delete(texture);
      const { side } = texture;
      // An image that the game has closed before a copy was made cannot be uploaded again, so what the GPU has must stay.
      if (
        texture.isDynamic ||
        (!texture.copy && texture.original.width === 0) ||
        side > this.#renderer.capabilities.maxTextureSize
      )
        continue;
      const dropped = texture.isExempt
        ? 0
        : texture.canDrop(this.#run.droppedMips(side, texture.canvasHeights * plan.cssHeight));
      if (dropped === texture.dropped) continue;
      texture.drop(dropped, this.#renderer);
      this.#lent = undefined;
      hasWorked = true;
    }
    return hasWorked;
  }

  /** Forgets what no mesh has had since the sweep before, once the policy's grace has passed. */
  #sweep(round: number, now: number): void {
    const since = Math.min(this.#sweptAt, now - this.#run.tunable('graceMs'));
    for (const [name, use] of this.#uses) if (use.usedAt < since) this.#uses.delete(name);
    for (const [original, texture] of this.#textures) {
      if (texture.usedAt >= since) continue;
      texture.release();
      this.#textures.delete(original);
      this.#unsure.delete(texture);
    }
    this.#lent = undefined;
    this.#sweptAt = now;
    this.#sweptRound = round;
  }
}

/** Returns the most heights of the canvas that one unit of a mesh's geometry can cover. */
function magnificationOf(item: Item, { isPerspective, viewHeight }: Survey): number {
  if (!isPerspective) return item.scale / viewHeight;
  // At the side of a wide view, depth is this much of distance. It also holds for what the camera may turn to.
  const LEAST_DEPTH_SHARE = 0.6;
  return item.scale / (viewHeight * Math.max(item.depth, LEAST_DEPTH_SHARE * item.distance, 1e-3));
}

/** Returns the heights of the canvas that a texture's longer side covers on a mesh, or Infinity if none can tell. */
function canvasHeightsOf({ mesh, shape, magnification }: Item, material: Material, texture: Texture): number {
  if (shape.isDynamic || hasOwnShader(material) || 'isBatchedMesh' in mesh) return Infinity;
  if (texture.matrixAutoUpdate) texture.updateMatrix();
  const [a, b, , c, d] = texture.matrix.elements;
  const { width, height } = texture;
  const leastRepeat = Math.min(Math.hypot(a, b), Math.hypot(c, d));
  const growth = shape.geometry.morphAttributes.position ? 2 : 1;
  const aspect = Math.max(width, height) / Math.min(width, height);
  const heights =
    (unitsPerUv(shape.geometry, uvNameOf(texture), texture.anisotropy) * magnification * growth * aspect) /
    leastRepeat;
  return Number.isNaN(heights) ? Infinity : heights;
}
