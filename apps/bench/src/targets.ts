import type { Measurement } from './measure';
import { formatRatio } from './report';
import type { Workload } from './workloads';

export interface Target {
  readonly text: string;
  readonly isMet: boolean;
}

/** A job's measurement beside its baseline's. */
export interface Comparison {
  readonly ours: Measurement;
  readonly baseline: Measurement;
}

export interface Result {
  readonly workload: Workload;
  readonly full: Comparison;
  readonly tenth: Comparison;
}

export const ratioOf = ({ ours, baseline }: Comparison): number => ours.seconds / baseline.seconds;

/** The targets that a workload sets, and whether each was met. */
export function targetsOf({ workload, full, tenth }: Result, previous?: Result): Target[] {
  const { mostTime, mostMegabytes, mostGrowth, mostBytesAPosition, noSlowerThanLast } = workload;
  const { seconds, megabytes = 0, bufferBytes = 0 } = full.ours;
  const targets: Target[] = [];
  if (mostTime !== undefined) {
    const text = formatRatio(mostTime, workload.baseline !== undefined);
    targets.push({ text, isMet: ratioOf(full) <= mostTime });
  }
  if (mostMegabytes !== undefined) {
    targets.push({ text: `${mostMegabytes} MB`, isMet: megabytes <= mostMegabytes });
  }
  if (mostGrowth !== undefined) {
    const growth = seconds / tenth.ours.seconds;
    targets.push({ text: `linear (grew ${growth.toFixed(1)} times)`, isMet: growth <= mostGrowth });
  }
  if (mostBytesAPosition !== undefined) {
    const bytes = bufferBytes / (workload.full.size ?? 1) ** 2;
    const text = `${mostBytesAPosition} bytes a position (took ${bytes.toFixed(1)})`;
    targets.push({ text, isMet: bytes <= mostBytesAPosition });
  }
  if (noSlowerThanLast && previous) {
    targets.push({ text: 'no slower than the row above', isMet: seconds <= previous.full.ours.seconds });
  }
  return targets;
}
