export { createRun, PolicyError, type Run } from './planner/run.js';
export type * from './planner/types.js';
