import {
  type CompressedPixelFormat,
  CompressedTexture,
  type CompressedTextureMipmap,
  DataTexture,
  LinearFilter,
  NearestFilter,
  RGBAFormat,
  type Texture,
  UnsignedByteType,
  type WebGLRenderer,
} from 'three';
import { isCanvas } from './materials.js';
import { isExempt } from './survey.js';

const UNFIT = [
  'isVideoTexture',
  'isCubeTexture',
  'isDataArrayTexture',
  'isData3DTexture',
  'isCompressedArrayTexture',
  'isFramebufferTexture',
  'isExternalTexture',
  'isDepthTexture',
  'isHTMLTexture',
];

/** A copy has these of its original. */
const SAMPLING = [
  'type',
  'mapping',
  'channel',
  'wrapS',
  'wrapT',
  'magFilter',
  'minFilter',
  'anisotropy',
  'colorSpace',
  'generateMipmaps',
] as const;

/** Stands for one of the game's textures, and holds a copy without its largest mip levels where there is one. */
export class ShrunkTexture {
  readonly original: Texture;
  /** It is the longer side. */
  readonly side: number;
  /** An exempt mesh has it. */
  isExempt = false;
  copy: Texture | undefined;
  /** The copy lacks this many levels. */
  dropped = 0;
  /** Its longer side has covered up to this many heights of the canvas. */
  canvasHeights = 0;
  /** A mesh last had it at this time. */
  usedAt = 0;

  readonly #version: number;
  /** It shares the pixels of a bitmap, which the game may close in the belief that the GPU has them. */
  #spare: ImageBitmap | undefined;

  /** It must have mip levels, and a source from which three.js can upload it again. */
  static canShrink(texture: Texture): boolean {
    const { generateMipmaps, minFilter, format, type, mipmaps, isRenderTargetTexture, onUpdate } = texture;
    const hasLevels =
      'isCompressedTexture' in texture
        ? mipmaps.length > 1
        : generateMipmaps &&
          mipmaps.length === 0 &&
          format === RGBAFormat &&
          type === UnsignedByteType &&
          !texture.internalFormat;
    const isLoaded = texture.version > 0 && !!texture.image && texture.width > 0 && !isCanvas(texture);
    // A game that frees its images does so from onUpdate.
    return (
      isLoaded &&
      hasLevels &&
      minFilter !== LinearFilter &&
      minFilter !== NearestFilter &&
      !isRenderTargetTexture &&
      !onUpdate &&
      !isExempt(texture) &&
      !UNFIT.some((kind) => kind in texture)
    );
  }

  constructor(original: Texture) {
    this.original = original;
    this.#version = original.version;
    this.side = Math.max(original.width, original.height);
  }

  /** The game has drawn into it since it was first seen, so a copy would not last. */
  get isDynamic(): boolean {
    return this.original.version !== this.#version;
  }

  /** Returns as many of the `wanted` levels as its format lets go. */
  canDrop(wanted: number): number {
    const levels = this.original.mipmaps as CompressedTextureMipmap[];
    let dropped = Math.min(wanted, levels.length > 0 ? levels.length - 1 : wanted);
    // WebGL takes a block-compressed texture only if its largest level is whole blocks.
    while (dropped > 0 && levels.length > 0 && (levels[dropped].width % 4 || levels[dropped].height % 4))
      dropped--;
    return dropped;
  }

  /** Makes a copy without so many levels, and frees the original on the GPU. */
  drop(levels: number, renderer: WebGLRenderer): void {
    const { original } = this;
    this.release();
    if (levels === 0) return;
    const width = Math.max(original.width >> levels, 1);
    const height = Math.max(original.height >> levels, 1);
    const stored = (original.mipmaps as CompressedTextureMipmap[]).slice(levels);
    const copy =
      stored.length > 0
        ? new CompressedTexture(stored, width, height, original.format as CompressedPixelFormat)
        : new DataTexture(null, width, height);
    for (const key of SAMPLING) Object.assign(copy, { [key]: original[key] });
    copy.source.dataReady = stored.length > 0;
    copy.needsUpdate = true;
    renderer.initTexture(copy);
    if (stored.length === 0) {
      // The GPU's own level is the very one that the game would have sampled, averaged in linear light.
      renderer.initTexture(original);
      renderer.copyTextureToTexture(original, copy, null, null, levels);
    }
    if (original.image instanceof ImageBitmap) this.#spare = structuredClone(original.image);
    original.dispose();
    this.copy = copy;
    this.dropped = levels;
  }

  /** A game may scroll or turn a texture at any time. */
  followTransform(copy: Texture): void {
    const { original } = this;
    copy.offset = original.offset;
    copy.repeat = original.repeat;
    copy.center = original.center;
    copy.rotation = original.rotation;
    copy.matrix = original.matrix;
    copy.matrixAutoUpdate = original.matrixAutoUpdate;
  }

  release(): void {
    if (this.#spare && this.original.width === 0) this.original.image = this.#spare;
    else this.#spare?.close();
    this.#spare = undefined;
    this.copy?.dispose();
    this.copy = undefined;
    this.dropped = 0;
  }
}
