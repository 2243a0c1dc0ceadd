import { boundingCondition, choiceBox } from '../../game/choices';
import type { Rule, Ruleset } from '../../game/ruleset';
import { IntList } from '../../support/int-list';
import { lastPossible, narrow, pointBox } from '../../terms/bounds';
import { holds, valueOf } from '../../terms/evaluate';
import { mayBe, type Box } from '../../terms/intervals';
import { TRUE, type Condition, type LinearTerm } from '../../terms/terms';
import { stridesOf } from '../grid';
import { compileCondition, compileSum, isAlwaysExact, type Compiled, type Registers } from './compile';
import { planLoops, type Affine, type Loop } from './loop-plan';

/** One position may take this many steps. Past it a lazy search is better, since it can pause. */
const MOST_STEPS = 2 ** 21;
const LARGEST_CHOICE = 2 ** 31 - 1;

/** Lists the moves of a position in a box as the indices of the cells that they reach. */
export class MoveLister implements Registers {
  /** The position's heaps, which the caller writes, and then the choices. */
  readonly values: Float64Array;
  doubtful = false;
  /** A part of a split that is not its last is listed as `~index`. */
  readonly reached = new IntList();
  /** The work done on the last position. */
  steps = 0;
  /** The least sizes of a box that holds every move listed so far. */
  readonly needed: number[];
  /** Why the last listing is not complete. */
  trouble: 'none' | 'outside' | 'too-large' = 'none';

  private readonly strides: readonly number[];
  private readonly rules: readonly (() => void)[];

  constructor(
    ruleset: Ruleset,
    private readonly sizes: readonly number[],
  ) {
    this.values = new Float64Array(
      sizes.length + Math.max(...ruleset.rules.map(({ choices }) => choices.length)),
    );
    this.needed = [...sizes];
    this.strides = stridesOf(sizes);
    this.rules = ruleset.rules.map((rule) => this.compileRule(rule));
  }

  list(): void {
    this.reached.length = 0;
    this.steps = 4 * this.rules.length;
    for (const rule of this.rules) rule();
  }

  condition(condition: Condition): Compiled<boolean> {
    const fast = compileCondition(condition, this);
    return () => {
      const passed = fast();
      return this.doubtful ? holds(condition, this.exactValues()) === true : passed;
    };
  }

  /** NaN where the sum has no value. */
  private number(sum: LinearTerm): Compiled<number> {
    const fast = compileSum(sum, this);
    if (isAlwaysExact(sum)) return fast;
    return () => {
      const value = fast();
      return this.doubtful ? Number(valueOf(sum, this.exactValues())) : value;
    };
  }

  private exactValues(): bigint[] {
    this.doubtful = false;
    this.steps += 100;
    return Array.from(this.values, BigInt);
  }

  private compileRule(rule: Rule): () => void {
    const heaps = this.sizes.length;
    const box = narrow(
      boundingCondition(rule),
      choiceBox(
        rule,
        this.sizes.map((size) => [0n, BigInt(size - 1)]),
      ),
    );
    if (!box) return () => undefined;
    const { entry, loops, strides } = planLoops(rule, heaps);
    const body = loops.reduceRight((inner, loop, choice) => {
      const index = heaps + choice;
      const each = this.eachValue(index, loop.test, inner);
      const onlyNamesChoice = (loop.test.variables & ~(1 << index)) === 0;
      const isEven = choice === loops.length - 1 && strides && !rule.splits && onlyNamesChoice;
      return this.bounded(
        rule,
        box,
        index,
        loop,
        isEven ? this.striding(index, loop.test, strides, each) : each,
      );
    }, this.oneMove(rule));
    if (entry.key === TRUE.key) return body;
    const mayEnter = this.condition(entry);
    return () => mayEnter() && body();
  }

  /** Finds the range of a choice, and runs a loop over it. */
  private bounded(rule: Rule, box: Box, index: number, { bounds }: Loop, run: Range): () => void {
    const least = Number(box[index][0]);
    const most = Number(lastPossible(box, index, (part) => mayBe(true, rule.legal, part)));
    const bases = bounds.map(({ base }) => this.number(base));
    const slopes = bounds.map(({ slope }) => this.number(slope));
    return () => {
      let low = least;
      let high = most;
      for (let i = 0; i < bases.length; i++) {
        const base = bases[i]();
        const slope = slopes[i]();
        // Past 2^52 the quotient might be rounded the wrong way.
        if (Math.abs(base) + Math.abs(slope) > 2 ** 52) return void (this.trouble = 'too-large');
        if (slope > 0) low = Math.max(low, Math.ceil(-base / slope));
        else if (slope < 0) high = Math.min(high, Math.floor(base / -slope));
        else if (!(slope === 0 && base >= 0)) return;
        if (!(low <= high)) return;
      }
      if (high > LARGEST_CHOICE) high = this.exactHigh(rule, index);
      if (high < low) return;
      this.steps += high - low + 4;
      if (high > LARGEST_CHOICE || this.steps > MOST_STEPS) this.trouble = 'too-large';
      else if (this.trouble !== 'too-large') run(low | 0, high | 0);
    };
  }

  /** For a choice that only the position's own numbers bound, through several conditions at once. */
  private exactHigh(rule: Rule, index: number): number {
    const known = pointBox(this.exactValues().slice(0, index));
    const open = choiceBox(rule, known.slice(0, this.sizes.length));
    const box = narrow(boundingCondition(rule), [...known, ...open.slice(index)]);
    return box ? Number(box[index][1]) : -1;
  }

  private eachValue(index: number, condition: Condition, inner: () => void): Range {
    const { values } = this;
    const test = condition.key === TRUE.key ? undefined : this.condition(condition);
    return (low, high) => {
      this.steps += 3 * (high - low);
      for (let value = low; value <= high; value++) {
        values[index] = value;
        if (!test || test()) inner();
      }
    };
  }

  private oneMove({ results, splits }: Rule): () => void {
    const { sizes, strides, reached } = this;
    const compiled = results.map((result) => this.number(result));
    const left = new Float64Array(results.length);
    return () => {
      for (let i = 0; i < left.length; i++) if (!((left[i] = compiled[i]()) >= 0)) return;
      let index = 0;
      for (let i = 0; i < left.length; i++) {
        const heap = splits ? 0 : i;
        if (left[i] >= sizes[heap]) {
          this.needed[heap] = Math.max(this.needed[heap], left[i] + 1);
          if (this.trouble === 'none') this.trouble = 'outside';
        }
        if (!splits) index += left[i] * strides[i];
        else if (i < left.length - 1) reached.push(~left[i]);
        else index = left[i];
      }
      reached.push(index);
    };
  }

  /** The innermost loop, where the index moves by a fixed stride and the test is looked up. */
  private striding(index: number, condition: Condition, results: readonly Affine[], otherwise: Range): Range {
    const { sizes, strides, reached, values } = this;
    const bases = results.map(({ base }) => this.number(base));
    const slopes = results.map(({ slope }) => this.number(slope));
    const test = this.condition(condition);
    /** The values of the choice that pass the test, and for each value tested so far, how many below it do. */
    const passing = new IntList();
    const below = new IntList();
    return (low, high) => {
      if (high > MOST_STEPS) return otherwise(low, high);
      let cell = 0;
      let stride = 0;
      for (let i = 0; i < sizes.length; i++) {
        const base = bases[i]();
        const slope = slopes[i]();
        const first = base + slope * low;
        const last = base + slope * high;
        const inside =
          first >= 0 && last >= 0 && first < sizes[i] && last < sizes[i] && Math.abs(base) < 2 ** 50;
        if (!inside) return otherwise(low, high);
        cell += first * strides[i];
        stride += slope * strides[i];
      }
      while (below.length <= high + 1) {
        values[index] = below.length;
        below.push(passing.length);
        if (test()) passing.push(values[index]);
      }
      reached.reserve(high - low + 1);
      stepThrough(
        reached,
        passing.items,
        below.items[low],
        below.items[high + 1],
        (cell - low * stride) | 0,
        stride | 0,
      );
    };
  }
}

type Range = (low: number, high: number) => void;

/** Appends `origin + stride * value` for a range of the passing values. The true results fit, so wrapping is harmless. */
function stepThrough(
  reached: IntList,
  passing: Int32Array,
  from: number,
  to: number,
  origin: number,
  stride: number,
): void {
  const { items } = reached;
  const shift = reached.length - from;
  let i = from;
  for (; i < to - 3; i += 4) {
    items[shift + i] = origin + Math.imul(stride, passing[i]);
    items[shift + i + 1] = origin + Math.imul(stride, passing[i + 1]);
    items[shift + i + 2] = origin + Math.imul(stride, passing[i + 2]);
    items[shift + i + 3] = origin + Math.imul(stride, passing[i + 3]);
  }
  for (; i < to; i++) items[shift + i] = origin + Math.imul(stride, passing[i]);
  reached.length += to - from;
}
