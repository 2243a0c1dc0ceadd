import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moves, solve, table } from '..';
import { readGame } from '../catalogue/read-game';
import { components, rulesOf } from '../game/game';
import { applyMove } from '../game/moves';
import { readPosition } from '../notation/read-position';
import { reply } from '../play/reply';
import { moveTo } from '../play/typed-move';
import { ask } from '../questions/ask';
import { contextFor } from '../questions/options';
import { outcomeOf } from '../solve/grid';
import { componentProblem, positionProblem } from '../solve/problems';
import { Cache } from '../support/cache';
import { attempt, collect, drain, SLICE } from '../support/work';
import { analyse } from '../teach/explain-analysis';
import { explain } from '../teach/explain';
import { puzzles } from '../teach/quiz';
import { box, solveGraph, text } from '../testing/oracle';
import {
  coinGames,
  copiesGames,
  counterGames,
  keyOf,
  pickingGames,
  tupleGames,
  writtenSums,
} from '../testing/random-forms';
import { SEED } from '../testing/random-games';
import { PLANNER } from './methods';

const freshContext = () => contextFor({}, new Cache(1e8), () => 0);
const written = (position) => position.map(text).join(' + ');
const numbers = (position) => position.map((heaps) => heaps.map(Number));
const parsed = (position) => numbers(position.split(' + ').map((part) => part.split(' ')));
const LETTERS = { losing: 'L', winning: 'W', draw: 'D' };

describe.each([
  ['counters', counterGames],
  ['parts of several numbers', tupleGames],
  ['copies', copiesGames],
  ['any', pickingGames],
  ['coins', coinGames],
  ['sums of written rules', writtenSums],
])('%s', (form, games) => {
  /** Checks random games at random positions, each with its truth from the definitions. */
  function forAll(numRuns, check) {
    const cases = games.chain((game) => fc.tuple(fc.constant(game), game.starts, fc.boolean()));
    const property = fc.property(cases, ([game, start, misere]) => {
      const key = (position) => keyOf(game, position);
      const truth = solveGraph(game.moves, key, [start], misere);
      const request = { game: game.text, position: written(start), misere };
      check({ game, start, misere, key, truth, request });
    });
    fc.assert(property, { ...SEED, numRuns });
  }

  test('moves are exactly the legal ones, each once, and each can be typed', () => {
    forAll(60, ({ game, start, key }) => {
      const listed = [...moves(game.text, written(start))];
      expect(listed.map(parsed).map(key).sort()).toEqual([...new Set(game.moves(start).map(key))].sort());
      const read = readGame(game.text);
      const from = readPosition(read, written(start));
      for (const next of listed) {
        expect(key(numbers(applyMove(from, drain(moveTo(read, from, next)))))).toBe(key(parsed(next)));
      }
    });
  });

  test('solutions are those of the definitions', () => {
    forAll(60, ({ game, start, misere, key, truth }) => {
      const solution = solve(game.text, written(start), { misere, show: 'remoteness' });
      const winningMoves = solution.winningMoves.map(parsed).map(key).sort();
      expect({ ...solution, winningMoves }).toMatchObject(truth(start));
    });
  });

  test('every method that accepts a position gets it right', () => {
    let answers = 0;
    forAll(25, ({ game, start, misere, key, truth }) => {
      const read = readGame(game.text, misere);
      const position = readPosition(read, written(start));
      const { outcome, winningMoves, grundy, remoteness } = truth(start);
      for (const show of ['outcome', 'grundy', 'remoteness']) {
        for (const plan of PLANNER.plans('position', positionProblem(read, position, show), freshContext())) {
          const evaluation = drain(attempt(plan.run(freshContext()), 20 * SLICE));
          if (!evaluation) continue;
          answers++;
          expect(evaluation.outcome).toBe(outcome);
          const wins = drain(collect(evaluation.winningMoves(), Infinity)).map(numbers).map(key);
          // Where remoteness is asked for, only the quickest wins need be listed.
          if (show === 'remoteness') expect(winningMoves).toEqual(expect.arrayContaining(wins));
          else expect([...new Set(wins)].sort()).toEqual(winningMoves);
          if (typeof evaluation.grundy === 'bigint') expect(Number(evaluation.grundy)).toBe(grundy);
          if (evaluation.remoteness && outcome !== 'draw')
            expect(evaluation.remoteness(position)).toBe(remoteness);
        }
      }
    });
    expect(answers).toBeGreaterThan(40);
  });

  test('the computer keeps a win, and an explanation gives true values', () => {
    forAll(30, ({ game, start, key, truth, request }) => {
      const { outcome, winningMoves } = truth(start);
      const legal = game.moves(start).map(key);
      for (const opponent of ['perfect', 'random', 'mirror']) {
        const { to } = ask(reply, { ...request, opponent, seed: 'a' });
        if (legal.length === 0) expect(to).toBeNull();
        else
          expect(opponent === 'perfect' && outcome === 'winning' ? winningMoves : legal).toContain(
            key(parsed(to)),
          );
      }
      const { move, working } = ask(analyse, request);
      if (winningMoves.length > 0) expect(winningMoves).toContain(key(numbers(move)));
      for (const { value, moves: valued } of working.parts ?? []) {
        const reached = valued?.map((each) => each.value) ?? [];
        expect(reached).not.toContain(value);
        if (valued) expect(new Set(reached.filter((each) => each < value)).size).toBe(Number(value));
      }
      expect(ask(explain, request).blocks.length).toBeGreaterThan(1);
    });
  });

  test('a quiz draws positions of the game, with their true outcomes', () => {
    forAll(8, ({ game, misere, key }) => {
      const drawn = ask(puzzles, { game: game.text, misere, count: 3, max: 3, seed: 'a' });
      const positions = drawn.map(({ position }) => numbers(position));
      const truth = solveGraph(game.moves, key, positions, misere);
      expect(drawn.map(({ outcome }) => outcome)).toEqual(positions.map((each) => truth(each).outcome));
    });
  });

  if (form === 'sums of written rules') return;

  test('every method that accepts one component gets it right', () => {
    let answers = 0;
    forAll(25, ({ game, start, misere, key }) => {
      const read = readGame(game.text, misere);
      const [component] = components(read, readPosition(read, written(start)));
      const alone = numbers([component.heaps]);
      const truth = solveGraph(game.moves, key, [alone], misere)(alone);
      for (const show of misere ? ['outcome', 'remoteness'] : ['outcome', 'grundy', 'remoteness']) {
        const goal = { show, misere };
        const problem = componentProblem(rulesOf(component), component.heaps, goal);
        for (const plan of PLANNER.plans('component', problem, freshContext())) {
          const lookup = drain(plan.run(freshContext()));
          if (!lookup) continue;
          answers++;
          const value = lookup.value([component.heaps]);
          if (show === 'outcome') expect(outcomeOf(value, goal)).toBe(truth.outcome);
          else if (truth[show] !== null) expect(value).toBe(truth[show]);
        }
      }
    });
    expect(answers).toBeGreaterThan(40);
  });

  test('tables are those of the definitions', () => {
    forAll(20, ({ game, start, misere, key }) => {
      const heaps = form === 'coins' ? 1 : Math.min(start[0].length, form === 'copies' ? 1 : 3);
      const size = heaps === 1 ? 7 : 3;
      const solved = table(game.text, { size, heaps, misere });
      const cells = box(heaps, size).filter((cell) => solved.at(cell) !== null);
      const truth = solveGraph(
        game.moves,
        key,
        cells.map((cell) => [cell]),
        misere,
      );
      expect(cells.length).toBeGreaterThan(2);
      expect(cells.map((cell) => solved.at(cell))).toEqual(
        cells.map((cell) => LETTERS[truth([cell]).outcome]),
      );
    });
  });
});
