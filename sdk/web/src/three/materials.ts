import { Material, type MeshStandardMaterial, SRGBColorSpace, type Texture } from 'three';
import { isExempt } from './survey.js';

const keysByKind = new WeakMap<object, string[]>();

/** Returns the textures that a material lays on by UVs, each with the key that holds it. */
export function mapsOf(material: Material): [string, Texture][] {
  const isMap = (key: string): boolean =>
    key === 'map' || (key.endsWith('Map') && key !== 'envMap' && key !== 'gradientMap');
  const keys = keysByKind.get(material.constructor) ?? Object.keys(material).filter(isMap);
  keysByKind.set(material.constructor, keys);
  const maps: [string, Texture][] = [];
  for (const key of keys) {
    const texture = (material as unknown as Record<string, Texture | null>)[key];
    if (texture?.isTexture) maps.push([key, texture]);
  }
  return maps;
}

/** A game may draw something else on a canvas once that is uploaded, so it cannot be read again. */
export function isCanvas({ image }: Texture): boolean {
  return image instanceof Object && 'getContext' in image;
}

/** Returns an opaque material's colour texture if it has no other, since that may be a palette. */
export function onlyColorMapOf(material: Material | Material[]): Texture | undefined {
  if (
    Array.isArray(material) ||
    material.transparent ||
    material.alphaTest > 0 ||
    material.alphaHash ||
    material.vertexColors
  )
    return undefined;
  const [first, second] = mapsOf(material);
  return first?.[0] === 'map' &&
    !second &&
    first[1].colorSpace === SRGBColorSpace &&
    !isExempt(first[1]) &&
    !isCanvas(first[1])
    ? first[1]
    : undefined;
}

/** It is another number once the texture has been drawn into, scrolled or turned. */
export function stateOf({ version, offset, repeat, rotation }: Texture): number {
  return version + 1.3 * offset.x + 1.7 * offset.y + 2.3 * repeat.x + 2.9 * repeat.y + 3.7 * rotation;
}

export function uvNameOf({ channel }: Texture): string {
  return channel > 0 ? `uv${channel}` : 'uv';
}

/** Tells whether the game's own shader code may move its vertices, or read its textures in any way. */
export function hasOwnShader(material: Material): boolean {
  return (
    'vertexShader' in material ||
    'isNodeMaterial' in material ||
    material.onBeforeCompile !== Material.prototype.onBeforeCompile
  );
}

/** Tells whether it shows its triangles or moves their corners, so that it needs them all. */
export function needsEveryTriangle(material: Material): boolean {
  const { wireframe, displacementMap } = material as MeshStandardMaterial;
  return wireframe || !!displacementMap || hasOwnShader(material);
}
