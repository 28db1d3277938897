// A small three.js game under a policy. Only the import and the last lines are Viewfit's.
import * as THREE from 'three';
import { fit } from 'viewfit/three';
import policy from './policy.json';

const renderer = new THREE.WebGLRenderer();
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

const knot = new THREE.Mesh(
  new THREE.TorusKnotGeometry(1, 0.3, 200, 24),
  new THREE.MeshStandardMaterial({ color: 'orange' }),
);
const floor = new THREE.Mesh(
  new THREE.PlaneGeometry(20, 20).rotateX(-Math.PI / 2),
  new THREE.MeshStandardMaterial(),
);
const sun = new THREE.DirectionalLight('white', 2);
knot.position.y = 2;
sun.position.set(3, 8, 4);
knot.castShadow = floor.receiveShadow = sun.castShadow = true;
const scene = new THREE.Scene().add(knot, floor, sun, new THREE.AmbientLight());

const camera = new THREE.PerspectiveCamera();
camera.position.set(0, 5, 9);
camera.lookAt(knot.position);

// With ?link=ws://… in its address, the page links to Viewfit. Leave that out of the build that you ship.
const link = new URLSearchParams(location.search).get('link');
function pose(x, y, z) {
  knot.rotation.y = 0;
  camera.position.set(x, y, z);
  camera.lookAt(knot.position);
}
const shots = { front: () => pose(0, 5, 9), near: () => pose(3, 3, 3) };

const view = await fit({ renderer, scene, camera, policy, link, shots });
renderer.setAnimationLoop((time) => {
  if (!view.shot) knot.rotation.y = time / 2000;
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
  view.render();
});
