import type { TableOptions } from '@bean-game/engine';
import type { Baseline } from './baselines';

/** A table or, with no `size`, a period. */
export interface Job extends Partial<TableOptions> {
  readonly game: string;
  readonly limit?: number;
}

export interface Workload {
  readonly name: string;
  readonly full: Job;
  /** About a tenth of the work. */
  readonly tenth: Job;
  /** It is run at the job's size. Without one, the baseline is a unit. */
  readonly baseline?: Baseline;
  /** The baseline solves the same game, so their checksums must agree. */
  readonly sameAnswer?: boolean;
  /** The most time allowed, as a multiple of the baseline's. */
  readonly mostTime?: number;
  /** It may take no longer than the workload before it. */
  readonly noSlowerThanLast?: boolean;
  readonly mostMegabytes?: number;
  readonly mostBytesAPosition?: number;
  /** The most that ten times the work may multiply the time by. */
  readonly mostGrowth?: number;
}

// Typed as rules, so that no name or theorem can help.
const BEAN = '(x, y) -> (x - 2n, y + n); (x, y) -> (x + n, y - 2n)';
const WYTHOFF = '(x, y) -> (x - n, y); (x, y) -> (x, y - n); (x, y) -> (x - n, y - n)';
const THREE_HEAPS = ['x - n, y, z', 'x - n, y - n, z', 'x - n, y - n, z - n']
  .map((results) => `symmetric (x, y, z) -> (${results})`)
  .join('; ');
const GUARDED = 'symmetric (x, y) -> (x - 2n, y + n) if n mod 5 != 0';
const OCTAL_16 = 'x -> 0 if x = 1; x -> x - 2 if x > 2; x -> (a) + (x - a - 2) if a < x - 2';
const OCTAL_56 = 'x -> 0 if x = 1; x -> x - 2 if x > 2; x -> (a) + (x - a - n) if n <= 2 and a < x - n';
const OFFICERS = 'x -> (a) + (x - a - 1)';

function tables(job: Job, size: number, tenthSize: number): Pick<Workload, 'full' | 'tenth'> {
  return { full: { ...job, size }, tenth: { ...job, size: tenthSize } };
}

const LINEAR = { mostTime: 1, mostMegabytes: 200, mostGrowth: 12 };

export const WORKLOADS: readonly Workload[] = [
  { name: 'Outcomes, bean, 10^6 x 10^6', ...tables({ game: BEAN }, 1e6, 1e5), ...LINEAR },
  { name: 'Outcomes, Wythoff, 10^6 x 10^6', ...tables({ game: WYTHOFF }, 1e6, 1e5), ...LINEAR },
  {
    name: 'Grundy, bean, 2048^2',
    ...tables({ game: BEAN, show: 'grundy' }, 2048, 648),
    baseline: 'bean',
    sameAnswer: true,
    mostTime: 1 / 40,
  },
  { name: 'Grundy, bean, 4096^2', ...tables({ game: BEAN, show: 'grundy' }, 4096, 1295), mostMegabytes: 250 },
  {
    name: 'Remoteness, bean, 4096^2',
    ...tables({ game: BEAN, show: 'remoteness' }, 4096, 1295),
    noSlowerThanLast: true,
    mostMegabytes: 250,
  },
  {
    name: 'Grundy, Wythoff, 2048^2',
    ...tables({ game: WYTHOFF, show: 'grundy' }, 2048, 648),
    baseline: 'bean',
    mostTime: 1 / 20,
  },
  { name: 'Outcomes, three heaps, 500^3', ...tables({ game: THREE_HEAPS }, 500, 232), mostTime: 3 },
  {
    name: 'Outcomes, subtract a square, 10^7',
    ...tables({ game: 'x -> x - n^2' }, 1e7, 1.5e6),
    baseline: 'squares',
    sameAnswer: true,
    mostTime: 2,
  },
  {
    name: 'Period, octal 0.16',
    full: { game: OCTAL_16 },
    tenth: { game: OCTAL_16, limit: 51_000 },
    mostTime: 0.7,
  },
  {
    name: 'Period, octal 0.56',
    full: { game: OCTAL_56 },
    tenth: { game: OCTAL_56, limit: 65_000 },
    mostTime: 0.7,
  },
  {
    name: 'Grundy, officers, 2^20',
    ...tables({ game: OFFICERS, show: 'grundy' }, 2 ** 20, 104_858),
    mostTime: 7,
  },
  {
    name: 'Grundy, general rules, 512^2',
    ...tables({ game: GUARDED, show: 'grundy' }, 512, 238),
    baseline: 'memoised',
    sameAnswer: true,
    mostTime: 1 / 5,
    mostBytesAPosition: 16,
  },
];
