import { allBut } from './all-but';
import { chocolate, chomp } from './bars';
import { bean } from './bean';
import { king, queen, rook } from './chessmen';
import { emptyAndDivide } from './empty-and-divide';
import type { Entry } from './entry';
import { fibonacciNim } from './fibonacci-nim';
import { euclid, wythoff } from './golden';
import { greedyNim } from './greedy-nim';
import { moore } from './moore';
import { lasker, nim } from './nim';
import { grundy, hexadecimal, namedOctals, octal } from './octal';
import { race } from './race';
import { nimble, silverDollar } from './sliding-coins';
import { staircase } from './staircase';
import { subtraction } from './subtraction';
import { mockTurtles, turningTurtles } from './turtles';

export const CATALOGUE: readonly Entry[] = [
  bean,
  nim,
  subtraction,
  wythoff,
  ...namedOctals,
  octal,
  grundy,
  lasker,
  euclid,
  staircase,
  moore,
  fibonacciNim,
  greedyNim,
  allBut,
  emptyAndDivide,
  hexadecimal,
  chomp,
  chocolate,
  queen,
  rook,
  king,
  race,
  nimble,
  silverDollar,
  turningTurtles,
  mockTurtles,
];

/** A name without its case, accents, punctuation, a leading "the" or a trailing "game". */
function plain(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/^\s*the\s/, '')
    .replace(/[\p{M}\s'_-]/gu, '')
    .replace(/game$/, '');
}

const spellings = (entry: Entry): string[] =>
  [entry.name, `${entry.name}s`, ...(entry.aliases ?? [])].map(plain);

export function findEntry(name: string): Entry | undefined {
  return CATALOGUE.find((entry) => spellings(entry).includes(plain(name)));
}

/** The entry that a mistyped name is closest to. */
export function nearestEntry(name: string): Entry {
  const typed = plain(name).slice(0, 40);
  const distanceTo = (known: string): number =>
    typed && known.startsWith(typed) ? 0 : editDistance(typed, known);
  const distances = CATALOGUE.map((entry) => Math.min(...spellings(entry).map(distanceTo)));
  return CATALOGUE[distances.indexOf(Math.min(...distances))];
}

/** Levenshtein's distance. After i letters of `a`, `row[j]` is their distance from the first j letters of `b`. */
function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replacing = a[i] === b[j] ? row[j] : row[j] + 1;
      next.push(Math.min(row[j + 1] + 1, next[j] + 1, replacing));
    }
    row = next;
  }
  return row[b.length];
}
