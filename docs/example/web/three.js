// The game under a policy.
import { fit } from 'viewfit/three';
import { camera, renderer, scene, update } from './game.js';
import policy from './policy.json';

const view = await fit({ renderer, scene, camera, policy });
renderer.setAnimationLoop((time) => {
  update(time);
  view.render();
});
