import { type BufferGeometry, Vector2, Vector3 } from 'three';

const MOST_TRIANGLES = 400;

const known = new WeakMap<BufferGeometry, Map<string, number>>();

function measure({ index, attributes }: BufferGeometry, uvName: string, anisotropy: number): number {
  const { position, [uvName]: uv } = attributes;
  if (!position?.array || !uv?.array || (index && !index.array)) return Infinity;
  const count = (index ?? position).count;
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];
  const [uvA, uvB, uvC] = [new Vector2(), new Vector2(), new Vector2()];
  const triangles: { slope: number; area: number }[] = [];
  for (let first = 0; first + 2 < count; first += 3 * Math.ceil(count / 3 / MOST_TRIANGLES)) {
    const [i, j, k] = [first, first + 1, first + 2].map((place) => index?.getX(place) ?? place);
    a.fromBufferAttribute(position, i);
    b.fromBufferAttribute(position, j).sub(a);
    c.fromBufferAttribute(position, k).sub(a);
    const length = b.length();
    const along = c.dot(b) / length;
    const area = c.cross(b).length();
    uvA.set(uv.getX(i), uv.getY(i));
    const byAlong = uvB.set(uv.getX(j), uv.getY(j)).sub(uvA).divideScalar(length);
    const byAcross = uvC
      .set(uv.getX(k), uv.getY(k))
      .sub(uvA)
      .addScaledVector(byAlong, -along)
      .divideScalar(area / length);
    // A GPU picks a mip level by the direction in which the UVs change most, less what anisotropy makes up for.
    const mean = (byAlong.lengthSq() + byAcross.lengthSq()) / 2;
    const spread = Math.hypot(byAlong.lengthSq() - mean, byAlong.dot(byAcross));
    const slope = Math.sqrt(Math.max((mean + spread) / anisotropy ** 2, mean - spread));
    if (Number.isFinite(slope + area)) triangles.push({ slope, area });
  }

  let spared = triangles.reduce((sum, { area }) => sum + area, 0) / 100;
  for (const { slope, area } of triangles.sort((one, other) => one.slope - other.slope)) {
    spared -= area;
    if (spared < 0) return 1 / slope;
  }
  return Infinity;
}

/**
 * Returns how many of a geometry's units one unit of its UVs covers. The hundredth of the surface with the largest
 * texels is left out, or any sliver would keep the whole texture.
 */
export function unitsPerUv(geometry: BufferGeometry, uvName: string, anisotropy: number): number {
  const byUse = known.get(geometry) ?? new Map<string, number>();
  const use = `${uvName} ${anisotropy}`;
  const units = byUse.get(use) ?? measure(geometry, uvName, anisotropy);
  known.set(geometry, byUse.set(use, units));
  return units;
}
