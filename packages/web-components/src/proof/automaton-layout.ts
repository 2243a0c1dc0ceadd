/*
 * Places a small automaton for drawing. The states stand clockwise on a ring, the first at the left, so that no arrow
 * has to pass through one. Each arrow bows to its own left, which parts it from the arrow that comes back, and a loop
 * points away from the centre:
 *
 *            .--1--.
 *    --> (1)         (2)) 0
 *            '--1--'
 */
import type { Discovery } from '@bean-game/engine';

export type Drawing = NonNullable<Discovery['automaton']>;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Curve {
  /** SVG path data, which ends where the arrow's head goes. */
  readonly path: string;
  readonly label: string;
  readonly labelAt: Point;
}

export interface Layout {
  readonly centres: readonly Point[];
  readonly curves: readonly Curve[];
  /** The path of the arrow that points to the first state. */
  readonly entry: string;
  readonly box: Point & { readonly width: number; readonly height: number };
}

export const STATE_RADIUS = 15;
/** The distance between neighbours on the ring. */
const SPACING = 105;
const BOW = 26;
const LOOP_REACH = 62;
/** Half the angle between a loop's two ends. */
const LOOP_SPREAD = 0.55;
const ENTRY_LENGTH = 24;
/** Half the width of a label's character, and half its height. */
const HALF_CHARACTER = { x: 4.2, y: 10 };

const towards = ({ x, y }: Point, angle: number, distance: number): Point => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});
const angleOf = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});
const written = (...points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');

export function layoutOf({ losing, arrows }: Drawing): Layout {
  const count = losing.length;
  const radius = count === 1 ? 0 : SPACING / (2 * Math.sin(Math.PI / count));
  const outward = (state: number): number => Math.PI + (2 * Math.PI * state) / count;
  const centres = losing.map((_, state) => towards({ x: 0, y: 0 }, outward(state), radius));
  const curves = arrows.map(({ from, to, columns }) => {
    const label = columns.join(', ');
    if (from !== to) return bow(centres[from], centres[to], label);
    // The entry takes the first state's outward side, so its loop is turned upwards.
    return loop(centres[from], from === 0 ? outward(0) + 1.2 : outward(from), label);
  });
  const tail = towards(centres[0], Math.PI, STATE_RADIUS + ENTRY_LENGTH);
  const entry = `M${written(tail, towards(centres[0], Math.PI, STATE_RADIUS))}`;
  return { centres, curves, entry, box: boxAround([tail, ...centres], curves) };
}

function bow(from: Point, to: Point, label: string): Curve {
  const control = towards(between(from, to, 0.5), angleOf(from, to) - Math.PI / 2, BOW);
  const start = towards(from, angleOf(from, control), STATE_RADIUS);
  const end = towards(to, angleOf(to, control), STATE_RADIUS);
  // Short of the middle, where arrows across the ring meet.
  const share = 0.42;
  const labelAt = between(between(start, control, share), between(control, end, share), share);
  return { path: `M${written(start)} Q${written(control, end)}`, label, labelAt };
}

function loop(centre: Point, angle: number, label: string): Curve {
  const [start, end] = [-1, 1].map((side) => towards(centre, angle + side * LOOP_SPREAD, STATE_RADIUS));
  const controls = [-1, 1].map((side) => towards(centre, angle + side * LOOP_SPREAD, LOOP_REACH));
  const tip = between(between(start, end, 0.5), between(controls[0], controls[1], 0.5), 0.75);
  const labelAt = {
    x: tip.x + Math.cos(angle) * (label.length + 1) * HALF_CHARACTER.x,
    y: tip.y + Math.sin(angle) * HALF_CHARACTER.y,
  };
  return { path: `M${written(start)} C${written(...controls, end)}`, label, labelAt };
}

function boxAround(points: readonly Point[], curves: readonly Curve[]): Layout['box'] {
  const labelEnds = curves.flatMap(({ label, labelAt }) =>
    [0, Math.PI].map((side) => towards(labelAt, side, label.length * HALF_CHARACTER.x)),
  );
  const xs = [...points, ...labelEnds].map(({ x }) => x);
  const ys = [...points, ...labelEnds].map(({ y }) => y);
  const margin = STATE_RADIUS + 3;
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}
