import type { Camera, Scene } from 'three';
import type { Overrides } from './overrides.js';

/** Each call of `renderer.render()` on the scene is a pass. One is nested if it is made during another, as by a mirror. */
export interface PassListener {
  begin(camera: Camera, isNested: boolean): void;
  /** It is not called for a nested pass. */
  end(): void;
}

/** three.js calls these hooks once it has bound the target and updated the matrices, and before it draws anything. */
export function watchPasses(scene: Scene, listener: PassListener, overrides: Overrides): void {
  const { onBeforeRender, onAfterRender } = scene;
  let depth = 0;
  overrides.set(scene, 'onBeforeRender', (...given) => {
    onBeforeRender.apply(scene, given);
    listener.begin(given[2], depth++ > 0);
  });
  overrides.set(scene, 'onAfterRender', (...given) => {
    if (--depth === 0) listener.end();
    onAfterRender.apply(scene, given);
  });
}
