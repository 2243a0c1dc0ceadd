/*
 * What a verdict on a claim rests on, as data that a front end puts into words. That the bean game's claim x = y is
 * wrong at (0, 1), which has no move, is { tag: 'loses', position: [[0n, 1n]], to: null }.
 */
import type { Obstacle } from '../automata/abandoned';
import type { Position } from '../game/position';
import type { Measure } from './termination';

export interface ExampleMove {
  readonly from: Position;
  readonly to: Position;
}

/** Why play ends: every move lowers one of the measures, and raises none before it. Most games need only one. */
export interface Termination {
  readonly measures: readonly Measure[];
  /** The heaps that the measures weigh. */
  readonly names: readonly string[];
}

/**
 * Play ends, no move joins two claimed positions, and every other position has a move into one or, under misère
 * play, has no move. An example is `null` if none exists.
 */
export interface Induction {
  readonly tag: 'induction';
  readonly misere: boolean;
  readonly termination: Termination;
  /** A move from a claimed position, which leaves the claim. */
  readonly leaving: ExampleMove | null;
  /** A move from another position into the claim. */
  readonly entering: ExampleMove | null;
  /** Present if a strategy was proved too. Its example starts where `entering` does. */
  readonly strategy?: { readonly example: ExampleMove | null };
}

export interface StrategyFault {
  readonly position: Position;
  readonly to: Position;
  /** A letter that was read as a choice but may have been meant as a name, and a `let` line that would define it. */
  readonly freeChoice?: { readonly name: string; readonly definition: string };
}

/** A position where the claim or the strategy is wrong. */
export type Refutation =
  /** Claimed losing, but the move `to` wins. That is `null` under misère play when no move is left. */
  | { readonly tag: 'wins'; readonly position: Position; readonly to: Position | null }
  /** Not claimed, but losing. `to` is one of its moves, if it has any. */
  | { readonly tag: 'loses'; readonly position: Position; readonly to: Position | null }
  /** Claimed losing, but play can go on for ever. */
  | { readonly tag: 'draws'; readonly position: Position }
  /** The strategy has no move at this winning position, where the move `to` would win. */
  | ({ readonly tag: 'strategy-stuck' } & StrategyFault)
  /** The strategy's move is not legal. */
  | ({ readonly tag: 'strategy-illegal' } & StrategyFault)
  /** The strategy's move reaches a winning position. */
  | ({ readonly tag: 'strategy-misses' } & StrategyFault);

export type Evidence =
  | Induction
  /** Grundy values repeat, and the claim holds exactly where their nim-sum is 0. */
  | { readonly tag: 'period'; readonly preperiod: number; readonly period: number }
  | Refutation
  /** Not settled. Nothing is wrong where every heap is below `checkedBelow`. */
  | { readonly tag: 'unknown'; readonly obstacle: Obstacle; readonly checkedBelow: number };

export const isRefutation = (evidence: Evidence): evidence is Refutation => 'position' in evidence;
