import { describe, expect, test } from 'vitest';
import { readGame } from '../catalogue/read-game';
import { formatPosition } from '../game/position';
import { readPosition } from '../notation/read-position';
import { ask } from '../questions/ask';
import { drain } from '../support/work';
import { MatchController } from './match-controller';
import { reply } from './reply';

const PERFECT = { opponent: 'perfect', skill: 1 };

function open(name, start, seating = {}) {
  const game = readGame(name);
  return new MatchController({
    game,
    start: readPosition(game, start),
    seating: { hasComputer: true, first: 'human', names: [], ...seating },
  });
}

function play(controller, ...path) {
  for (const to of path) {
    controller.makeMove(drain(controller.findMove(to)));
    drain(controller.findResult());
  }
  return controller;
}

const position = (controller) => formatPosition(controller.position);
const given = (name) => ({ kind: 'given', name });
const numbered = (player) => ({ kind: 'numbered', player });

test.each([
  [{}, ['human', 'computer'], [{ kind: 'you' }, { kind: 'computer' }]],
  [{ first: 'computer' }, ['computer', 'human'], [{ kind: 'computer' }, { kind: 'you' }]],
  [{ first: 'computer', names: ['Ada', 'Bo'] }, ['computer', 'human'], [given('Bo'), given('Ada')]],
  [{ hasComputer: false, first: 'computer' }, ['human', 'human'], [numbered(1), numbered(2)]],
  [{ hasComputer: false, names: ['', 'Bo'] }, ['human', 'human'], [numbered(1), given('Bo')]],
])('seats and names the players of %j', (seating, movers, names) => {
  const controller = open('nim', '3', seating);
  expect([1, 2].map((player) => controller.moverOf(player))).toEqual(movers);
  expect([1, 2].map((player) => controller.nameOf(player))).toEqual(names);
  expect(controller.awaited).toBe(movers[0]);
});

describe('the computer', () => {
  test('is asked only on its turn, and its note lasts for one position', () => {
    const controller = open('nim', '1 2 5');
    const mirror = { opponent: 'mirror', seed: 'a' };
    expect(controller.replyRequest(mirror)).toBeUndefined();
    const request = play(controller, '1 2 4').replyRequest(mirror);
    expect(request).toEqual({ ...mirror, game: 'nim', position: '1 2 4', previous: '1 2 5' });
    const { to, note } = ask(reply, request);
    const turn = controller.makeMove(drain(controller.findMove(to)), note);
    drain(controller.findResult());
    expect(turn).toEqual({ player: 2, by: 'computer', from: '1 2 4', to });
    expect(controller.note).toBe('no-twin');
    controller.undo();
    expect(controller.note).toBeUndefined();
  });

  test('is not asked once the match is over', () => {
    expect(play(open('nim', '1'), '0').replyRequest(PERFECT)).toBeUndefined();
  });

  test('keeps a seed of its own until the match starts again', () => {
    const controller = open('nim', '9', { first: 'computer' });
    const { seed } = controller.replyRequest(PERFECT);
    expect(play(controller, '8', '7').replyRequest(PERFECT).seed).toBe(seed);
    controller.restart();
    expect(controller.replyRequest(PERFECT).seed).not.toBe(seed);
  });
});

test.each([
  [{}, ['8', '7', '6', '5'], '7'],
  [{}, ['8', '7', '6'], '7'],
  [{ first: 'computer' }, ['8'], '8'],
  [{ hasComputer: false }, ['8', '7'], '8'],
])('with %j, undo after %j goes back to %s', (seating, path, expected) => {
  const controller = play(open('nim', '9', seating), ...path);
  expect(controller.canUndo).toBe(expected !== path.at(-1));
  controller.undo();
  expect(position(controller)).toBe(expected);
});

describe('the end', () => {
  test.each([
    ['nim', {}, ['0'], { winner: 1, by: 'human' }, { score: 1, total: 1 }],
    ['misere nim', {}, ['0'], { winner: 2, by: 'computer' }, { score: 0, total: 1 }],
    ['nim', { hasComputer: false }, ['0'], { winner: 1, by: 'human' }, undefined],
    ['x -> 1 - x', {}, ['0', '1', '0', '1'], { winner: null, by: null }, { score: 0, total: 1 }],
  ])('of %s with %j', (game, seating, path, result, score) => {
    const controller = open(game, '1', seating);
    expect(controller.finish()).toBeUndefined();
    expect(play(controller, ...path).finish()).toEqual(result);
    expect([controller.score, controller.awaited]).toEqual([score, undefined]);
    expect(controller.hasWon).toBe(score?.score === 1);
  });

  test('leaves a win standing through a restart and a loss', () => {
    const controller = play(open('nim', '2'), '0');
    controller.finish();
    controller.restart();
    expect([controller.result, controller.history]).toEqual([null, []]);
    expect(play(controller, '1', '0').finish().by).toBe('computer');
    expect(controller.score.score).toBe(1);
  });
});

describe('saving', () => {
  test('restores the moves, the score and who started', () => {
    const original = play(open('nim', '1 1', { first: 'computer' }), '0 1', '0 0');
    original.finish();
    expect(original.save()).toBe('1c|0 1|0 0');
    const copy = open('nim', '1 1');
    expect(copy.restore(original.save())).toBe(true);
    expect([copy.history, copy.score]).toEqual([original.history, original.score]);
  });

  test.each(['', '2h', '1c|9', '1c|3|x', `1c|3${' '.repeat(400)}`])(
    'refuses %j, and loses nothing',
    (text) => {
      const controller = play(open('nim', '5'), '4');
      expect(controller.restore(text)).toBe(false);
      expect(controller.save()).toBe('0h|4');
    },
  );

  test('leaves out a long match', () => {
    const path = Array.from({ length: 101 }, (_, turn) => String(998 - turn));
    expect(play(open('nim', '999'), ...path.slice(0, 100)).save()).toHaveLength(402);
    expect(play(open('nim', '999'), ...path).save()).toBe('0h');
  });
});
