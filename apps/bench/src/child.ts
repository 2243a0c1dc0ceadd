// Does one job or baseline in a fresh process, so that its time includes warming up and its peak memory is its own.
import type * as library from '@bean-game/engine';
import { BASELINES, type Baseline } from './baselines';
import type { Measurement } from './measure';
import type { Job } from './workloads';

const [libraryUrl, task] = process.argv.slice(2);
const { period, table } = (await import(libraryUrl)) as typeof library;
const { game, size, baseline, ...options } = JSON.parse(task) as Job & { baseline?: Baseline };

function checksum(): number {
  if (size === undefined) return Number(period(game, { ...options, timeout: 600 }).period);
  if (baseline) return BASELINES[baseline](size);
  const { summary } = table(game, { ...options, size });
  return Number(summary.sumGrundy ?? summary.losing);
}

const start = performance.now();
const buffersBefore = process.memoryUsage().arrayBuffers;
const measurement: Measurement = {
  checksum: checksum(),
  seconds: (performance.now() - start) / 1000,
  megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  bufferBytes: process.memoryUsage().arrayBuffers - buffersBefore,
};
console.log(JSON.stringify(measurement));
