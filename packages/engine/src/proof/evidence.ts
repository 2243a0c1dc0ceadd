import type { Obstacle } from '../automata/abandoned';

/** A move, from one position to another, each in its canonical text. */
export interface ExampleMove {
  readonly from: string;
  readonly to: string;
}

/** Why play ends: every move lowers one of these measures, and raises none before it. */
export interface Termination {
  /** Weighted totals of the heaps, such as `x + 2y`. Most games need only one. */
  readonly measures: readonly string[];
  /** The same as numbers: a row for each measure, with a weight for each of the heaps `names`. */
  readonly weights: readonly (readonly number[])[];
  readonly names: readonly string[];
  /** `null` in a game with no moves. */
  readonly move: ExampleMove | null;
}

/** What a verdict on a claim rests on, for a front end to put into words. An example is `null` if none exists. */
export type Evidence =
  /** Proved: play ends, no move joins two claimed positions, and every other position has a move into one. */
  | {
      readonly tag: 'induction';
      readonly ending: Termination;
      /** A move from a claimed position, which leaves the claim. */
      readonly leaving: ExampleMove | null;
      /** A move from another position into the claim. */
      readonly entering: ExampleMove | null;
      /** Where the strategy, if one was given, moves from `entering.from`. */
      readonly strategyMove: string | null;
    }
  /** Proved: Grundy values repeat, and the claim holds exactly where their nim-sum is 0. */
  | { readonly tag: 'period'; readonly preperiod: number; readonly period: number }
  /** Refuted: claimed losing, but `move` wins. It is `null` under misère play when no move is left. */
  | { readonly tag: 'wins'; readonly position: string; readonly move: string | null }
  /** Refuted: not claimed, but losing. `moves` are a few of its moves, and empty if it has none. */
  | { readonly tag: 'loses'; readonly position: string; readonly moves: readonly string[] }
  /** Refuted: claimed losing, but play can go on for ever. */
  | { readonly tag: 'draws'; readonly position: string }
  /** The claim is right, but the strategy has no move at this winning position, where `move` would win. */
  | { readonly tag: 'strategy-stuck'; readonly position: string; readonly move: string }
  /** The claim is right, but the strategy's `move` is not legal. */
  | { readonly tag: 'strategy-illegal'; readonly position: string; readonly move: string }
  /** The claim is right, but the strategy's `move` reaches a winning position. */
  | { readonly tag: 'strategy-misses'; readonly position: string; readonly move: string }
  /** Not settled. The claim is right wherever every heap is below `checked`. */
  | { readonly tag: 'unknown'; readonly obstacle: Obstacle; readonly checked: number };
