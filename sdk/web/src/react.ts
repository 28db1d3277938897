import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { type FitOptions, fit, type View } from './three/index.js';

export interface ViewfitProps extends Omit<FitOptions, 'renderer' | 'scene' | 'camera' | 'requestFrame'> {
  /** It stands in for `gl.render(scene, camera)` in a game with passes of its own. */
  draw?: () => void;
  /** It is given the view once that is ready, and again for each new policy. */
  onView?: (view: View) => void;
}

/** Put it inside a `<Canvas>` of React Three Fiber. It takes over the drawing, and gives it back when it leaves. */
export function Viewfit({
  policy,
  policyName,
  levers,
  link,
  name,
  draw,
  onView,
  ...settings
}: ViewfitProps): null {
  const renderer = useThree((state) => state.gl);
  const getState = useThree((state) => state.get);
  const view = useRef<View>(undefined);
  const latest = useRef({ onView, settings });
  latest.current = { onView, settings };
  const applied = useRef(settings);
  // An object that is written inline is a new one on each render, so these are compared as text.
  const setup = JSON.stringify({ policy, policyName, levers, link, name });

  useEffect(() => {
    const { scene, camera, invalidate } = getState();
    let isWanted = true;
    fit({
      ...latest.current.settings,
      ...JSON.parse(setup),
      renderer,
      scene,
      camera,
      requestFrame: () => invalidate(),
    }).then((fitted) => {
      if (!isWanted) return fitted.dispose();
      view.current = fitted;
      latest.current.onView?.(fitted);
      invalidate();
    });
    return () => {
      isWanted = false;
      view.current?.dispose();
      view.current = undefined;
    };
  }, [renderer, getState, setup]);

  useFrame(({ scene, camera }) => {
    // A prop that has gone is undefined on the view.
    const gone = Object.fromEntries(Object.keys(applied.current).map((key) => [key, undefined]));
    applied.current = settings;
    if (view.current) Object.assign(view.current, gone, settings, { scene, camera }).render(draw);
    else if (draw) draw();
    else renderer.render(scene, camera);
  }, 1);
  return null;
}
