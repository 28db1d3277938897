// The game as it is tuned and checked. With ?link=ws://… in its address, the page links to Viewfit.
import { fit } from 'viewfit/three';
import { camera, knot, renderer, scene, update } from './game.js';
import policy from './policy.json';

function pose(x, y, z) {
  update(0);
  camera.position.set(x, y, z);
  camera.lookAt(knot.position);
}

const link = new URLSearchParams(location.search).get('link');
const shots = { front: () => pose(0, 5, 9), near: () => pose(3, 3, 3) };
const view = await fit({ renderer, scene, camera, policy, link, shots });
renderer.setAnimationLoop((time) => {
  if (!view.shot) update(time);
  view.render();
});
