// tests/sdk/VectorsTest.cpp writes down what the native planner decides, and the WebAssembly must agree to the bit.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { install } from './support.js';

const folder = install(process.env.VIEWFIT_TARBALL);
fs.writeFileSync(path.join(folder, 'game.js'), "export * from 'viewfit';");
const { createRun, PolicyError } = await import(path.join(folder, 'game.js'));
const lines = fs
  .readFileSync('vectors.jsonl', 'utf8')
  .trimEnd()
  .split('\n')
  .map((line) => JSON.parse(line));
const TOPICS = ['density', 'samples', 'shadow', 'floor', 'mesh', 'tier', 'textures', 'governor'];

test('each of 200,000 frames is decided as the native planner decides it', async () => {
  let [run, inputs, answers, isFresh, frames] = [undefined, undefined, undefined, false, 0];
  for (const line of lines) {
    if (line.start) run = await createRun(line.start);
    inputs = line.inputs ?? inputs;
    answers = line.answers ?? answers;
    isFresh ||= !!line.answers;
    if (!Array.isArray(line)) continue;

    const [now, frameMs, workMs, frame, gpuMs] = line;
    const { buffer, plan } = run.step(inputs, now);
    assert.deepEqual({ buffer, plan }, { buffer: answers.buffer, plan: answers.plan });
    if (isFresh) {
      assert.deepEqual(
        TOPICS.map((topic) => run.reason(topic)),
        answers.reasons,
      );
      assert.equal(run.chooseLod([0.02, 0.07, 0.2, 0.9], 25, 1.5, 2), answers.lod);
      assert.equal(run.droppedMips(4096, 170), answers.mips);
    }
    isFresh = false;
    run.observe({ frameMs, workMs });
    run.observe({ frame, gpuMs });
    frames++;
  }
  assert.equal(frames, 200_000);
});

test('a bad policy gives the native message', async () => {
  const refusals = lines.filter((line) => 'refused' in line);
  assert.equal(refusals.length, 20);
  for (const { refused, message } of refusals)
    await assert.rejects(createRun({ policy: refused, policyName: 'tuned.json' }), new PolicyError(message));
});

test('a bad argument is named, and the run goes on', async () => {
  const run = await createRun();
  assert.throws(() => run.step({ cssWidth: 10 }, 0), new RangeError('cssHeight: 0 is outside 1 to 32768'));
  assert.throws(
    () => run.step({ cssWidth: 10, cssHeight: 9, heat: 'warm' }, 0),
    /warm is not one of nominal/,
  );
  assert.deepEqual(run.step({ cssWidth: 10.4, cssHeight: 9 }, 0).buffer, { width: 10, height: 9 });
  run.dispose();
  assert.throws(() => run.tick(0), new RangeError('run: is null'));
});
