// The planner alone, which runs in Node too. The renderer is a stand-in whose time follows the pixels.
import fs from 'node:fs';
import { createRun } from 'viewfit';

const policy = fs.readFileSync('policy.json', 'utf8');
const [cssWidth, cssHeight, pixelRatio] = [393, 379, 3];
let shown = '';

function draw(buffer, plan) {
  shown = `${buffer.width} x ${buffer.height}, ${plan.samples} samples`;
  return { frameMs: Math.max(16.7, 8e-5 * buffer.width * buffer.height), workMs: 2 };
}

const run = await createRun({ policy });
for (let nowMs = 0; nowMs < 20000; ) {
  const { buffer, plan } = run.step({ cssWidth, cssHeight, pixelRatio }, nowMs);
  const { frameMs, workMs } = draw(buffer, plan);
  run.observe({ frameMs, workMs });
  nowMs += frameMs;
}
console.log(shown);
