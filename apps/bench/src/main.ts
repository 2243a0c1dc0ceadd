// Prints the tables of docs/performance.md. An argument keeps only the rows whose names match it.
import { cpus } from 'node:os';
import { inBrowser } from './in-browser';
import { hasCompiler, measure, measureBaseline } from './measure';
import { formatMemory, formatRatio, formatSeconds, printHeadings, printRow } from './report';
import { ratioOf, targetsOf, type Comparison, type Result, type Target } from './targets';
import { WORKLOADS, type Job, type Workload } from './workloads';

const DELAYS = [
  { field: 'longestTask', heading: 'Longest freeze of the page', mostMs: 50 },
  { field: 'slowestReply', heading: 'Slowest reply', mostMs: 100 },
  { field: 'cancel', heading: 'Time to cancel', mostMs: 100 },
] as const;

const wanted = new RegExp(process.argv[2] ?? '', 'i');
const workloads = WORKLOADS.filter(({ name }) => wanted.test(name));
const unit = measureBaseline('bean', 1024);
const misses: string[] = [];

function compare(workload: Workload, job: Job): Comparison {
  const ours = measure(job);
  const baseline = workload.baseline && job.size ? measureBaseline(workload.baseline, job.size) : unit;
  if (workload.sameAnswer && ours.checksum !== baseline.checksum) {
    throw new Error(`${workload.name}: the baseline has a different answer.`);
  }
  return { ours, baseline };
}

const FIGURE_HEADINGS = ['Time', 'Peak memory', 'Baseline time'];

function figuresOf({ ours, baseline }: Comparison): string[] {
  return [formatSeconds(ours.seconds), formatMemory(ours), formatSeconds(baseline.seconds)];
}

const formatTarget = ({ text, isMet }: Target): string => (isMet ? text : `${text} **missed**`);

function reportInNode(): void {
  const results: Result[] = [];
  printHeadings(['Work', ...FIGURE_HEADINGS, 'Compared with the baseline', 'Target']);
  for (const workload of workloads) {
    const full = compare(workload, workload.full);
    const result = { workload, full, tenth: compare(workload, workload.tenth) };
    const targets = targetsOf(result, results.at(-1));
    const ratio = formatRatio(ratioOf(full), workload.baseline !== undefined);
    printRow([workload.name, ...figuresOf(full), ratio, targets.map(formatTarget).join('; ')]);
    for (const { text, isMet } of targets) if (!isMet) misses.push(`${workload.name}: ${text}`);
    results.push(result);
  }

  printHeadings(['The same work at a tenth of the size', ...FIGURE_HEADINGS]);
  for (const { workload, tenth } of results) printRow([workload.name, ...figuresOf(tenth)]);
}

async function reportInBrowser(): Promise<void> {
  printHeadings(['Work in Chromium', 'Time', ...DELAYS.map(({ heading }) => heading)]);
  for await (const { name, smoothness } of inBrowser(workloads)) {
    const cells = [name, formatSeconds(smoothness.whole / 1000)];
    for (const { field, heading, mostMs } of DELAYS) {
      const isMet = smoothness[field] <= mostMs;
      cells.push(formatTarget({ text: `${smoothness[field].toFixed(0)} ms`, isMet }));
      if (!isMet) misses.push(`${name}: ${heading.toLowerCase()} within ${mostMs} ms`);
    }
    printRow(cells);
  }
}

const language = hasCompiler ? 'C at -O3' : 'JavaScript, since no C compiler was found';
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}.`);
console.log(`A unit is ${formatSeconds(unit.seconds)}, in ${language}.`);
reportInNode();
await reportInBrowser();
console.log(misses.length > 0 ? '\nMissed:' : '\nEvery target is met.');
for (const miss of misses) console.log(`- ${miss}`);
