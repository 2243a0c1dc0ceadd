/** The benchmark's output, in Markdown. */
import type { Measurement } from './measure';

export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeadings(headings: readonly string[]): void {
  console.log();
  printRow(headings);
  printRow(headings.map(() => '---'));
}

export const formatSeconds = (seconds: number): string => `${seconds.toPrecision(seconds < 0.995 ? 2 : 3)} s`;

export const formatMemory = ({ megabytes }: Measurement): string => `${megabytes?.toFixed(0)} MB`;

/** A time as a multiple of the baseline's, or of a unit where a workload has no baseline. */
export function formatRatio(ratio: number, hasBaseline: boolean): string {
  if (!hasBaseline) return ratio === 1 ? '1 unit' : `${rounded(ratio, 2)} units`;
  return ratio < 1 ? `${rounded(1 / ratio, 1)} times faster` : `${rounded(ratio, 2)} times as long`;
}

const rounded = (value: number, places: number): number => Number(value.toFixed(places));
