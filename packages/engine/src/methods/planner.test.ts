import { describe, expect, test } from 'vitest';
import { readGame } from '../catalogue/read-game';
import { readPosition } from '../notation/read-position';
import { contextFor } from '../questions/options';
import { positionProblem } from '../solve/problems';
import { Cache } from '../support/cache';
import { MIB } from '../support/limits';
import { drain, SLICE, spend } from '../support/work';
import { PLANNER } from './methods';
import { makePlanner } from './planner';

const context = () => contextFor({ memory: 100 }, new Cache(1e8), () => 0);

/** Runs made-up methods, each of which works for some slices and then answers or passes. */
function runOf(plans, traits = []) {
  const started = [];
  const methods = Object.entries(plans).map(([name, { supports = [], slices = 0, answers, ...plan }]) => ({
    name,
    supports,
    position: () => ({
      bytes: 0,
      ...plan,
      *run() {
        started.push(name);
        for (let slice = 0; slice < slices; slice++) {
          spend(SLICE);
          yield;
        }
        return answers ? { name } : undefined;
      },
    }),
  }));
  const answer = drain(makePlanner(methods).trySolve('position', { traits }, context()));
  return { started, by: answer?.name };
}

describe('the planner', () => {
  const proof = { steps: 1000 * SLICE, isSpeculative: true };

  test('tries the quickest plan first, and the next when one passes', () => {
    const plans = { slow: { steps: 30, answers: true }, quick: { steps: 10 }, slowest: { steps: 50 } };
    expect(runOf(plans)).toEqual({ started: ['quick', 'slow'], by: 'slow' });
  });

  test('asks only the methods that support every trait', () => {
    const plans = {
      plain: { steps: 1, answers: true },
      partly: { steps: 2, answers: true, supports: ['misere'] },
      wholly: { steps: 3, answers: true, supports: ['splits', 'misere'] },
    };
    expect(runOf(plans, ['misere', 'splits']).started).toEqual(['wholly']);
  });

  test('leaves out a plan that does not fit, unless it takes memory as it goes', () => {
    const plans = {
      large: { steps: 1, bytes: 101 * MIB },
      lazy: { steps: 2, bytes: 101 * MIB, isLazy: true },
      small: { steps: 3 },
    };
    expect(runOf(plans).started).toEqual(['small', 'lazy']);
  });

  test('seeks a proof before a slow table, but not before a quick one', () => {
    expect(runOf({ proof, table: { steps: SLICE, answers: true } }).started).toEqual(['table']);
    expect(runOf({ proof, table: { steps: 1e12, answers: true } }).started).toEqual(['proof', 'table']);
  });

  test('gives a rough estimate a brief try, and comes back to it if no proof is found', () => {
    const table = { steps: SLICE, isRough: true, answers: true };
    expect(runOf({ proof, table: { ...table, slices: 5 } }).started).toEqual(['table']);
    expect(runOf({ proof, table: { ...table, slices: 5000 } })).toEqual({
      started: ['table', 'proof', 'table'],
      by: 'table',
    });
  });
});

test('a trait that no method has opted in to is refused, not solved as if it were absent', () => {
  const game = readGame('nim');
  const problem = positionProblem(game, readPosition(game, '3 4'), 'outcome');
  const solving = (traits) => drain(PLANNER.solve('position', { ...problem, traits }, context()));
  expect(solving(problem.traits).outcome).toBe('winning');
  expect(() => solving([...problem.traits, 'partizan'])).toThrow(
    expect.objectContaining({ code: 'bad-option' }),
  );
});
