/*
 * Some winning positions, which a strategy is fitted to before it is proved. They are ordinary numbers, since every
 * candidate move is tried at every one of them.
 */
import { after, type Automaton } from '../../automata/automaton';
import { compileSum, type Registers } from '../../solve/dense/compile';
import { heapsAt, volume } from '../../solve/grid';
import { range } from '../../support/integers';
import type { Vector } from '../../support/vector';
import { spend } from '../../support/work';
import type { LinearTerm } from '../../terms/terms';
import type { Relation } from '../relations';

/** Points, and where moves lead from them, stay below this. */
export const LARGEST_HEAP = 2 ** 28;
const MOST_POINTS = 900;
/** A prime that divides no box's volume, so that its multiples visit the cells in a scattered order. */
const STRIDE = 1_000_003;

function acceptsNumbers(a: Automaton, values: Vector): boolean {
  const { tracks } = a;
  const highest = 31 - Math.clz32(values.reduce((all, value) => all | value, 0));
  let state = 0;
  for (let column = highest; column >= 0; column--) {
    let letter = 0;
    for (let place = 0; place < tracks.length; place++) {
      letter |= ((values[tracks[place]] >> column) & 1) << place;
    }
    state = after(a, state, letter);
  }
  return a.accepting[state];
}

/** The members of a set within a box: all of a small box, and of a large one its corner and a scattering. */
export function pointsIn(set: Automaton, sizes: Vector): Vector[] {
  const cells = volume(sizes);
  const cornerSide = Math.floor((MOST_POINTS / 3) ** (1 / sizes.length));
  const corner = sizes.map((size) => Math.min(size, cornerSide));
  const points =
    cells <= 1.2 * MOST_POINTS
      ? range(cells).map((cell) => heapsAt(sizes, cell))
      : [
          ...range(volume(corner)).map((cell) => heapsAt(corner, cell)),
          ...range(MOST_POINTS).map((index) => heapsAt(sizes, (index * STRIDE) % cells)),
        ];
  spend(100 * points.length);
  return points.filter((point) => acceptsNumbers(set, point));
}

/** The members of a set that differ from a position by at most 1 in each heap. */
export function pointsAround(set: Automaton, centre: Vector): Vector[] {
  const sizes = centre.map(() => 3);
  const points = range(Math.min(volume(sizes), MOST_POINTS)).map((cell) =>
    heapsAt(sizes, cell).map((offset, heap) => centre[heap] + offset - 1),
  );
  return [
    centre,
    ...points.filter((point) => point.every((heap) => heap >= 0) && acceptsNumbers(set, point)),
  ];
}

/** The value of terms at each of some points. */
export class Points {
  private readonly columns = new Map<string, Int32Array>();

  constructor(readonly all: readonly Vector[]) {}

  valuesOf(term: LinearTerm): Int32Array {
    const known = this.columns.get(term.key);
    if (known) return known;
    const registers: Registers = { values: new Float64Array(this.all[0].length), doubtful: false };
    const evaluate = compileSum(term, registers);
    const values = new Int32Array(this.all.length);
    for (let index = 0; index < values.length; index++) {
      const point = this.all[index];
      for (let heap = 0; heap < point.length; heap++) registers.values[heap] = point[heap];
      values[index] = evaluate();
    }
    spend(12 * values.length);
    this.columns.set(term.key, values);
    return values;
  }

  /** 1 at each point where going to some results is one of the given moves. */
  whereMoveIs(moves: readonly Relation[], results: readonly LinearTerm[]): Uint8Array {
    const columns = results.map((result) => this.valuesOf(result));
    const count = results.length;
    const pair = new Array<number>(2 * count).fill(0);
    const isMove = ({ pairs, results: tracks }: Relation): boolean =>
      tracks.every((track, heap) => pair[track] === pair[count + heap]) && acceptsNumbers(pairs, pair);
    const found = new Uint8Array(this.all.length);
    for (let index = 0; index < found.length; index++) {
      let exists = true;
      for (let heap = 0; heap < count; heap++) {
        const result = columns[heap][index];
        pair[heap] = this.all[index][heap];
        pair[count + heap] = result;
        if (result < 0 || result >= LARGEST_HEAP) exists = false;
      }
      if (exists && moves.some(isMove)) found[index] = 1;
    }
    spend(40 * found.length);
    return found;
  }
}
