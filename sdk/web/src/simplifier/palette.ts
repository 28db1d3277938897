import type { ColorMap, Stream } from './messages.js';
import { componentOf } from './streams.js';

type Corners = readonly [number, number, number];

const pixelsByImage = new WeakMap<ImageBitmap, ImageData>();

function pixelsOf(image: ImageBitmap): ImageData {
  let pixels = pixelsByImage.get(image);
  if (!pixels) {
    const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('a worker cannot read textures here');
    pen.drawImage(image, 0, 0);
    pixels = pen.getImageData(0, 0, image.width, image.height);
    pixelsByImage.set(image, pixels);
  }
  return pixels;
}

/**
 * Many models take flat colours or gradients from a texture of swatches. Their LODs take those colours into their
 * vertices, where no collapse can smear one swatch across its neighbours.
 */
export class Palette {
  readonly #map: ColorMap;
  readonly #pixels: ImageData;
  readonly #uvs: Stream;

  constructor(map: ColorMap, uvs: Stream) {
    this.#map = map;
    this.#pixels = pixelsOf(map.image);
    this.#uvs = uvs;
  }

  /** Returns a channel of a vertex's colour, from 0 to 1. */
  channelOf(vertex: number, channel: number): number {
    return this.#pixels.data[this.#texelAt([vertex, vertex, vertex], 0, 0) + channel] / 255;
  }

  /** Returns the share of a triangle on which the texture differs visibly from a blend of its corners' colours. */
  patternedShare(corners: Corners, samples: number): number {
    const VISIBLE = 16;
    const { data } = this.#pixels;
    const [first, second, third] = [
      this.#texelAt(corners, 0, 0),
      this.#texelAt(corners, 1, 0),
      this.#texelAt(corners, 0, 1),
    ];
    let patterned = 0;
    for (let sample = 1; sample <= samples; sample++) {
      // Irrational steps cover the triangle evenly.
      let s = (sample * 0.7548777) % 1;
      let t = (sample * 0.5698403) % 1;
      if (s + t > 1) [s, t] = [1 - s, 1 - t];
      const painted = this.#texelAt(corners, s, t);
      const differs = (channel: number): boolean => {
        const blended =
          (1 - s - t) * data[first + channel] + s * data[second + channel] + t * data[third + channel];
        return Math.abs(data[painted + channel] - blended) > VISIBLE;
      };
      if (differs(0) || differs(1) || differs(2)) patterned++;
    }
    return patterned / samples;
  }

  #texelAt([a, b, c]: Corners, s: number, t: number): number {
    const { matrix, flipY, repeats } = this.#map;
    const { width, height } = this.#pixels;
    const along = (axis: number): number =>
      (1 - s - t) * componentOf(this.#uvs, a, axis) +
      s * componentOf(this.#uvs, b, axis) +
      t * componentOf(this.#uvs, c, axis);
    const place = (share: number, side: number): number =>
      Math.min(Math.max(Math.floor((repeats ? share - Math.floor(share) : share) * side), 0), side - 1);
    const [u, v] = [along(0), along(1)];
    const row = place(matrix[1] * u + matrix[4] * v + matrix[7], height);
    return (
      4 * ((flipY ? height - 1 - row : row) * width + place(matrix[0] * u + matrix[3] * v + matrix[6], width))
    );
  }
}
