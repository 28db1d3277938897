// The same with React Three Fiber.
import { Canvas } from '@react-three/fiber';
import { createRoot } from 'react-dom/client';
import { Viewfit } from 'viewfit/react';
import policy from './policy.json';

createRoot(document.body.appendChild(document.createElement('div'))).render(
  <Canvas gl={{ antialias: false }} style={{ height: '100vh' }}>
    <Viewfit policy={policy} />
    <directionalLight position={[3, 8, 4]} intensity={2} />
    <mesh>
      <torusKnotGeometry args={[1, 0.3, 200, 24]} />
      <meshStandardMaterial color="orange" />
    </mesh>
  </Canvas>,
);
