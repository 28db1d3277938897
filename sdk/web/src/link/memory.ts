import { type BufferAttribute, type InterleavedBufferAttribute, type Texture, TextureUtils } from 'three';
import type { Drawn } from '../planner/types.js';
import type { Item } from '../three/item.js';
import { mapsOf } from '../three/materials.js';

const COLOR_BYTES = 4;
const DEPTH_BYTES = 4;

function sum<Thing>(things: Iterable<Thing>, bytesOf: (thing: Thing) => number): number {
  return Array.from(things).reduce((total, thing) => total + (bytesOf(thing) || 0), 0);
}

function bytesOfTexture({ width, height, format, type, generateMipmaps, mipmaps }: Texture): number {
  const levels = generateMipmaps || mipmaps.length > 1 ? 4 / 3 : 1;
  return Math.round(levels * TextureUtils.getByteLength(width, height, format as never, type));
}

/**
 * Adds up the buffer, the sun's shadow map, and the geometry and textures of the visible meshes, by their sizes and
 * formats. `standIn` returns what was drawn in a texture's place.
 */
export function memoryOf(
  drawn: Drawn,
  items: readonly Item[],
  standIn: (texture: Texture) => Texture,
): Pick<Drawn, 'memoryBytes' | 'textureBytes'> {
  const buffers = new Set<{ array?: ArrayBufferView }>();
  const textures = new Set<Texture>();
  for (const { geometry, lodGeometry, materials, lodMaterial } of items) {
    const { index, attributes } = lodGeometry ?? geometry;
    for (const attribute of [index ?? [], Object.values(attributes)].flat())
      buffers.add((attribute as InterleavedBufferAttribute).data ?? (attribute as BufferAttribute));
    for (const [, texture] of materials.flatMap(mapsOf))
      if (!lodMaterial || texture !== (materials[0] as { map?: Texture }).map) textures.add(standIn(texture));
  }

  const { bufferWidth, bufferHeight, samples, shadowWidth = 0, shadowHeight = 0 } = drawn;
  const pixelBytes = samples * (COLOR_BYTES + DEPTH_BYTES) + (samples > 1 ? COLOR_BYTES : 0);
  const textureBytes = sum(textures, bytesOfTexture);
  return {
    textureBytes,
    memoryBytes:
      bufferWidth * bufferHeight * pixelBytes +
      shadowWidth * shadowHeight * (COLOR_BYTES + DEPTH_BYTES) +
      sum(buffers, ({ array }) => array?.byteLength ?? 0) +
      textureBytes,
  };
}
