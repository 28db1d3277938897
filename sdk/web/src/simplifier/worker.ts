// It answers each list of jobs with the LODs of each.
import { buildChain } from './chain.js';
import type { Job, Lod } from './messages.js';
import { streamsOf } from './streams.js';

self.onmessage = async ({ data: jobs }: MessageEvent<Job[]>) => {
  try {
    const chains: Lod[][] = [];
    for (const job of jobs) chains.push(await buildChain(job));
    const transfer = chains.flat().flatMap((lod) => streamsOf(lod).map(({ array }) => array.buffer));
    self.postMessage(chains, { transfer });
  } catch (error) {
    self.reportError(error);
  }
};
