import { heapsAt, LOSING, NO_POSITION } from '../solve/grid';
import { range } from '../support/integers';
import type { Vector } from '../support/vector';
import { isPauseDue, type Work } from '../support/work';
import { featuresOf, type Feature } from './features';
import type { Sample } from './fixed-arity-game';
import { allOf, anyOf, listed, periodic, shortest } from './phrases';

/* Seeks a short condition that fits a table. It is only a guess until it is proved like any other claim. */

/** Too long to read, but still a way to a proof. */
const LONGEST = 1500;
/** Nothing in several parts is likely to beat a formula this short. */
const SHORT = 24;
const MOST_EXCEPTIONS = 24;

interface Point {
  readonly heaps: Vector;
  readonly isIn: boolean;
  /** Near the corner, where a pattern may have exceptions. */
  readonly isNear: boolean;
}

/** Which of the costlier devices a part of the formula may still use. */
interface Allowance {
  readonly exceptions: boolean;
  readonly cases: number;
}

export function* guessFormula(
  { side, sizes, cells }: Sample,
  names: readonly string[],
): Work<string | undefined> {
  const features = featuresOf(names);
  const isBounded = (heap: number): boolean => sizes[heap] < side;
  const byDistance = range(side).map((): Point[] => []);
  for (const [index, cell] of cells.entries()) {
    const heaps = heapsAt(sizes, index);
    const distance = Math.max(...heaps.map((size, heap) => (isBounded(heap) ? 0 : size)));
    if (cell !== NO_POSITION)
      byDistance[distance].push({ heaps, isIn: cell === LOSING, isNear: 3 * distance < side });
    if (isPauseDue(80)) yield;
  }
  /** Ways to divide the positions into a few cases. */
  const dividers = features.flatMap((feature): Feature[] => {
    const { text, of, heaps, isRare } = feature;
    if (heaps.some(isBounded) || isRare) return [];
    if (heaps.length === 1) return / mod [234]$/.test(text) ? [feature] : [];
    return /^\w+ - \w+$/.test(text) ? [{ ...feature, of: (p) => Math.sign(of(p)) }] : [];
  });

  /** The points are in order from the farthest, so that the pattern is learnt before its exceptions. */
  function* describe(points: readonly Point[], allowed: Allowance): Work<string | undefined> {
    if (isPauseDue(2000 + 20 * points.length)) yield;
    const members = points.filter(({ isIn }) => isIn);
    if (members.length === 0 || members.length === points.length) return String(members.length > 0);
    const varies = names.map((_, heap) => points.some(({ heaps }) => heaps[heap] !== points[0].heaps[heap]));
    const small = names.map((_, heap) => members.every(({ heaps }) => 3 * heaps[heap] < side));
    const isSmall = (heap: number): boolean => small[heap];
    const isPlausible = ({ heaps, text: own }: Feature, text: string): boolean => {
      const free = heaps.filter((heap) => !isBounded(heap));
      const isLine = /^\w+ = \w+( . \d+)?$/.test(text);
      return isLine || (free.length > 1 && !free.every(isSmall) && !text.includes(`(${own}) mod`));
    };
    const varying = range(names.length).filter((heap) => varies[heap]);
    // A remainder says nothing of a few small values, and a lone heap's own period is found below.
    const isIdle = ({ heaps: [heap, other], text }: Feature): boolean =>
      !other && text.includes(' mod ') && (varying.length === 1 || (isSmall(heap) && !isBounded(heap)));
    const useful = features.filter(
      (feature) => feature.heaps.every((heap) => varies[heap]) && !isIdle(feature),
    );
    let best: string | undefined;
    let nearly: (Fit & { text: string; of: Feature['of'] }) | undefined;
    for (const feature of useful) {
      const fit = fitOf(
        feature,
        points,
        allowed.exceptions ? Math.min(MOST_EXCEPTIONS, members.length / 2) : 0,
      );
      const isFinite = feature.heaps.every(isBounded) || feature.text.includes(' mod ');
      if (isPauseDue(200 + 60 * fit.seen)) yield;
      const text = fit.seen === points.length && (isFinite ? listed : periodic)(feature.text, fit.membership);
      if (!text || text === 'true' || text === 'false') continue;
      if (feature.isRare && !isPlausible(feature, text)) continue;
      if (fit.exceptions === 0) best = shortest([best, text]);
      else if (!nearly || text.length + 8 * fit.exceptions < nearly.text.length + 8 * nearly.exceptions) {
        nearly = { ...fit, text, of: feature.of };
      }
    }
    if (best && best.length <= SHORT) return best;

    if (nearly) {
      const { membership, of, text } = nearly;
      const strict = { exceptions: false, cases: 0 };
      const fits = ({ heaps }: Point): boolean | undefined => membership.get(of(heaps));
      const fitting = points.filter(fits);
      const lacking = yield* describe(
        fitting.map((point) => ({ ...point, isIn: !point.isIn })),
        strict,
      );
      const kept = shortest([yield* describe(fitting, strict), lacking && `not (${lacking})`]);
      const extra = yield* describe(
        points.filter((point) => !point.isIn || !fits(point)),
        strict,
      );
      if (kept && extra) best = shortest([best, anyOf(allOf(text, kept), extra)]);
    }
    // A number that is the same for all members, or a heap that is small for all, leaves a simpler question.
    const shared = useful.find(({ of, isRare }) => {
      if (isRare) return false;
      const value = of(members[0].heaps);
      return (
        members.every(({ heaps }) => of(heaps) === value) && points.some(({ heaps }) => of(heaps) !== value)
      );
    });
    const sliced = varying.find(isBounded) ?? varying.find(isSmall);
    for (const divider of new Set([shared, features[sliced ?? -1]])) {
      if (divider) best = shortest([best, yield* byCases(points, divider, allowed)]);
    }
    for (const divider of allowed.cases > 0 && !best && varying.length > 1 && !varying.some(isBounded)
      ? dividers
      : []) {
      best = shortest([best, yield* byCases(points, divider, { ...allowed, cases: allowed.cases - 1 })]);
    }
    return best;
  }

  /** A formula for each value of a number, with the values that share one taken together. */
  function* byCases(
    points: readonly Point[],
    divider: Feature,
    allowed: Allowance,
  ): Work<string | undefined> {
    const cases = new Map<number, Point[]>();
    for (const point of points) {
      const value = divider.of(point.heaps);
      if (!cases.get(value)?.push(point)) cases.set(value, [point]);
    }
    if (cases.size === 1) return undefined;
    const texts = new Map<number, string>();
    for (const [value, some] of [...cases].sort(([a], [b]) => a - b)) {
      const text = yield* describe(some, allowed);
      if (!text || [...new Set(texts.set(value, text).values())].join().length > LONGEST) return undefined;
    }
    const when = (text: string): string => {
      const membership = new Map([...texts].map(([value, its]) => [value, its === text]));
      // The sign of a difference stands for all its values on that side.
      if (dividers.includes(divider) && divider.heaps.length > 1) {
        for (const sign of [-1, 1]) membership.set(2 * sign, membership.get(sign) ?? false);
      }
      return listed(divider.text, membership);
    };
    return anyOf(...[...new Set(texts.values())].map((text) => allOf(when(text), text)));
  }

  const formula = yield* describe(byDistance.reverse().flat(), { exceptions: true, cases: 1 });
  return formula && formula.length <= LONGEST ? formula : undefined;
}

/** How far one number tells the members from the rest. */
interface Fit {
  readonly membership: Map<number, boolean>;
  readonly exceptions: number;
  /** How many points it got through. */
  readonly seen: number;
}

function fitOf({ of }: Feature, points: readonly Point[], mostExceptions: number): Fit {
  const membership = new Map<number, boolean>();
  let exceptions = 0;
  const failing = points.findIndex(({ heaps, isIn, isNear }) => {
    const value = of(heaps);
    const usual = membership.get(value);
    if (usual === undefined) membership.set(value, isIn);
    return usual === !isIn && (!isNear || ++exceptions > mostExceptions);
  });
  return { membership, exceptions, seen: failing < 0 ? points.length : failing };
}
