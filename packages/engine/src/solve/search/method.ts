import type { Game } from '../../game/game';
import { successors } from '../../game/moves';
import type { Heaps, Position } from '../../game/position';
import type { Ruleset } from '../../game/ruleset';
import { attempt, mapStream, SLICE, type Context, type Work } from '../../support/work';
import { grundyOfCell, type Evaluation } from '../evaluation';
import { LOSING, outcomeOf, volume, type Show } from '../grid';
import type { Lookup } from '../lookup';
import { fits, type ComponentProblem, type Estimate, type Method } from '../method';
import { stepsForEveryMove } from '../moves-estimate';
import { reachesMostPositions } from '../one-heap';
import { boxAround } from '../problems';
import { searchedGrid } from './grid';
import { search } from './search';
import { stateOf, stateOfPosition, type State } from './state';

/** The least that the search keeps for a position. */
const BYTES_PER_POSITION = 200;
/** A move costs this many times more through hash maps and bigints than in a flat array. */
const SLOWDOWN = 300;
/** Enough to find that a huge position reaches only a few others. */
const BRIEF_STEPS = 12 * SLICE;

function estimateSearch(rulesets: readonly Ruleset[], sizes: readonly number[]): Estimate {
  const steps = SLOWDOWN * stepsForEveryMove(rulesets, sizes);
  return { steps, bytes: BYTES_PER_POSITION * volume(sizes), isRough: true };
}

/** The plain search, which follows the definitions and so takes every game. */
export const searchMethod: Method = {
  name: 'search',
  supports: [
    'misere',
    'sum',
    'heapwise',
    'variadic',
    'splits',
    'restricted',
    'counters',
    'tuples',
    'copies',
    'any',
    'coins',
  ],

  table: ({ rulesets, sizes, goal }) => ({
    ...estimateSearch(rulesets, sizes),
    run: (context) => searchedGrid(rulesets, sizes, goal, context),
  }),

  component(problem, context) {
    const { ruleset, heaps, goal } = problem;
    const estimate = estimateSearch([ruleset], boxAround(heaps));
    // A long search would then only fail slowly.
    const isHopeless = !fits(estimate, context) && reachesMostPositions(ruleset, goal);
    return {
      ...estimate,
      isLazy: true,
      run: (within) => {
        const searching = searchLookup(problem, within);
        return isHopeless ? attempt(searching, BRIEF_STEPS) : searching;
      },
    };
  },

  position({ game, position, show }) {
    // A Grundy value comes from the components, each of which can be searched alone.
    if (show === 'grundy') return undefined;
    // Nothing bounds the positions of a sum beforehand, so this comes last.
    const estimate = { steps: Infinity, bytes: Infinity, isRough: true };
    return { ...estimate, isLazy: true, run: (context) => evaluateBySearch(game, position, context) };
  },
};

function* searchLookup({ ruleset, heaps, goal }: ComponentProblem, context: Context): Work<Lookup> {
  const valueOf = yield* search(ruleset.key, [stateOf(ruleset, [heaps])], goal.misere, context);
  const reader = (show: Show) => (left: readonly Heaps[]) => valueOf(stateOf(ruleset, left), show);
  return {
    basis: 'table',
    value: reader(goal.show),
    remoteness: reader('remoteness'),
    grundy: goal.misere ? undefined : reader('grundy'),
  };
}

function* evaluateBySearch(game: Game, position: Position, context: Context): Work<Evaluation> {
  const { misere } = game;
  const stateAt = (each: Position): State => stateOfPosition(game, each);
  const valueOf = yield* search(game.text, [stateAt(position)], misere, context);
  const isLosing = (each: Position): boolean => valueOf(stateAt(each), 'outcome') === LOSING;
  return {
    outcome: outcomeOf(valueOf(stateAt(position), 'outcome'), { show: 'outcome', misere }),
    basis: 'table',
    reason: { tag: 'moves' },
    winningMoves: () => mapStream(successors(game, position), (next) => (isLosing(next) ? next : undefined)),
    grundy: misere ? null : grundyOfCell(valueOf(stateAt(position), 'grundy')),
    remoteness: (each) => valueOf(stateAt(each), 'remoteness'),
  };
}
