import { Material, type MeshStandardMaterial, type Texture } from 'three';

/** Returns the textures that a material lays on by UVs, each with the key that holds it. */
export function mapsOf(material: Material): [string, Texture][] {
  return Object.entries(material).filter(
    ([key, value]) =>
      value?.isTexture &&
      (key === 'map' || (key.endsWith('Map') && key !== 'envMap' && key !== 'gradientMap')),
  );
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
