// Prints the tables of docs/performance.md. An argument keeps only the rows whose names match it.
import { cpus } from 'node:os';
import { inBrowser } from './in-browser';
import { hasCompiler, measure, measureBaseline, type Measurement } from './measure';
import { WORKLOADS, type Job, type Workload } from './workloads';

const MOST_MS = { longestTask: 50, slowestReply: 100, cancel: 100 };

const workloads = WORKLOADS.filter(({ name }) => new RegExp(process.argv[2] ?? '', 'i').test(name));
const row = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells: string[]): void =>
  console.log(`\n| ${cells.join(' | ')} |\n|${' --- |'.repeat(cells.length)}`);
const seconds = (value: number): string => `${value.toPrecision(value < 0.995 ? 2 : 3)} s`;
const misses: string[] = [];

const unit = measureBaseline('bean', 1024);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}.`);
console.log(
  `A unit is ${seconds(unit.seconds)}, in ${hasCompiler ? 'C at -O3' : 'JavaScript, since no C compiler was found'}.`,
);

function beside(
  { name, baseline, sameAnswer }: Workload,
  job: Job,
): { ours: Measurement; theirs: Measurement } {
  const [ours, theirs] = [measure(job), baseline && job.size ? measureBaseline(baseline, job.size) : unit];
  if (sameAnswer && ours.checksum !== theirs.checksum)
    throw new Error(`${name}: the baseline has a different answer.`);
  return { ours, theirs };
}

function comparison({ baseline }: Workload, ratio: number): string {
  if (!baseline) return `${ratio.toFixed(2)} units`;
  return ratio < 1 ? `${(1 / ratio).toFixed(1)} times faster` : `${ratio.toFixed(2)} times its time`;
}

heading('Work', 'Time', 'Peak', 'Baseline', 'Against it', 'Target', 'A tenth: time, peak, baseline');
let last = Infinity;
for (const workload of workloads) {
  const { name, full, mostTime, mostMegabytes, mostBytesAPosition, mostGrowth, noSlowerThanLast } = workload;
  const [{ ours, theirs }, tenth] = [beside(workload, full), beside(workload, workload.tenth)];
  const [ratio, growth] = [ours.seconds / theirs.seconds, ours.seconds / tenth.ours.seconds];
  const perPosition = (ours.bufferBytes ?? 0) / (full.size ?? 1) ** 2;
  const targets: [limit: number | undefined, actual: number, text: string][] = [
    [
      mostTime,
      ratio,
      comparison(workload, mostTime ?? 0)
        .replace(/\.?0+ /, ' ')
        .replace(/^1 units/, '1 unit'),
    ],
    [mostMegabytes, ours.megabytes ?? 0, `${mostMegabytes} MB`],
    [mostGrowth, growth, `linear (grew ${growth.toFixed(1)} times)`],
    [
      mostBytesAPosition,
      perPosition,
      `${mostBytesAPosition} bytes a position (took ${perPosition.toFixed(1)})`,
    ],
    [noSlowerThanLast ? last : undefined, ours.seconds, 'no slower than the row above'],
  ];
  const verdicts = targets.flatMap(([limit, actual, text]) => {
    if (limit !== undefined && actual > limit) misses.push(`${name}: ${text}`);
    return limit === undefined ? [] : `${text}${actual > limit ? ' **missed**' : ''}`;
  });
  const peak = ({ megabytes }: Measurement): string => `${megabytes?.toFixed(0)} MB`;
  row(
    name,
    seconds(ours.seconds),
    peak(ours),
    seconds(theirs.seconds),
    comparison(workload, ratio),
    verdicts.join('; '),
    [seconds(tenth.ours.seconds), peak(tenth.ours), seconds(tenth.theirs.seconds)].join(', '),
  );
  last = ours.seconds;
}

heading('In Chromium', 'Time', 'Longest task', 'Slowest reply', 'Cancel');
const names = workloads.map(({ name }) => name);
for await (const smoothness of inBrowser(workloads.map(({ full }) => full))) {
  const name = names.shift() ?? '';
  const cells = Object.entries(MOST_MS).map(([measured, most]) => {
    const ms = smoothness[measured as keyof typeof MOST_MS];
    if (ms > most) misses.push(`${name}: ${measured} within ${most} ms`);
    return `${ms.toFixed(0)} ms${ms > most ? ' **missed**' : ''}`;
  });
  row(name, seconds(smoothness.whole / 1000), ...cells);
}

console.log(
  misses.length > 0 ? `\nMissed:\n${misses.map((miss) => `- ${miss}`).join('\n')}` : '\nEvery target is met.',
);
