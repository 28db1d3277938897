export type { Link } from './link/link.js';
export { PolicyError } from './planner/module.js';
export { createRun, type Run } from './planner/run.js';
export type * from './planner/types.js';
