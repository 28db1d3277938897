// A small three.js game, with nothing of Viewfit's in it.
import * as THREE from 'three';

export const renderer = new THREE.WebGLRenderer();
renderer.shadowMap.enabled = true;
document.body.append(renderer.domElement);

export const knot = new THREE.Mesh(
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
export const scene = new THREE.Scene().add(knot, floor, sun, new THREE.AmbientLight());

export const camera = new THREE.PerspectiveCamera();
camera.position.set(0, 5, 9);
camera.lookAt(knot.position);

export function update(time) {
  knot.rotation.y = time / 2000;
  camera.aspect = innerWidth / innerHeight;
  camera.updateProjectionMatrix();
}
