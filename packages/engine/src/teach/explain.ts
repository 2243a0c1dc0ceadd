/* Why a position wins or loses, as a list of sentences and small tables. A front end only lays them out. */
import { message } from '@bean-game/messages';
import type { Heaps } from '../game/position';
import { gameOf } from '../questions/game-request';
import type { PositionRequest } from '../questions/solve';
import type { Outcome } from '../solve/grid';
import { abs, ascending, max, min } from '../support/integers';
import { attempt, until, type Context, type Work } from '../support/work';
import { analyse, type Analysis, type ListedMoves, type Mex } from './explain-analysis';
import { aboutOutcome, MOST_LINES, sentence, type Block } from './explain-blocks';
import { columnsModulo, nimSumOfHeaps, nimSumOfParts } from './explain-columns';
import { explainByPattern } from './explain-pattern';

export interface Explanation {
  readonly blocks: readonly Block[];
}

export function* explain(request: PositionRequest, context: Context): Work<Explanation> {
  const analysis = yield* analyse(request, context);
  const { position, outcome, move, mirror, working } = analysis;
  const blocks = [aboutOutcome(outcome, message('explain.verdict', { position, outcome }))];
  // A list of moves shows only that the position wins or loses, and a pattern shows why.
  const isOnlyListed = working.tag === 'moves' && working.moves.length > 0 && outcome !== 'draw';
  const pattern = isOnlyListed
    ? yield* attempt(until(explainByPattern(gameOf(request, context), position, context), context.expired))
    : undefined;
  if (pattern) blocks.push(pattern.statement);
  blocks.push(...(pattern?.worked?.blocks ?? workingBlocks(analysis)));
  const to = pattern?.worked?.move ?? move;
  if (to) blocks.push(sentence('explain.winningMove', { to }));
  if (mirror) blocks.push(sentence('explain.mirror', mirror));
  return { blocks };
}

function workingBlocks({ position, outcome, move, working }: Analysis): Block[] {
  // A theorem speaks of a position with one part.
  const [heaps] = position;
  switch (working.tag) {
    case 'columns':
      if (working.modulus > 2) return columnsModulo(heaps, working.modulus);
      return working.counted === 'all' ? nimSumOfHeaps(heaps) : staircase(heaps);
    case 'misere-nim':
      return misereNim(heaps);
    case 'remainder':
      return remainder(heaps[0], working, move?.[0][0]);
    case 'race':
      return race(heaps[0], working, move?.[0][0]);
    case 'band':
      return band(heaps, outcome);
    case 'golden-pair':
      return [sentence('explain.goldenPair', { difference: differenceOf(heaps), pair: working.pair })];
    case 'golden-ratio':
      return [goldenRatio(heaps, outcome)];
    case 'grundy':
      return working.parts.length === 1 ? onePart(working.parts[0]) : severalParts(working.parts);
    case 'moves':
      return listedMoves(working, outcome);
  }
}

const differenceOf = ([x, y]: Heaps): bigint => abs(x - y);

function staircase(steps: Heaps): Block[] {
  const counted = steps.filter((_, step) => step % 2 === 0);
  return [sentence('explain.oddSteps'), ...nimSumOfHeaps(counted)];
}

function misereNim(heaps: Heaps): Block[] {
  const aboveOne = heaps.filter((heap) => heap > 1n).length;
  if (aboveOne >= 2) return [sentence('explain.misereNim'), ...nimSumOfHeaps(heaps)];
  const ones = heaps.filter((heap) => heap === 1n).length;
  return [sentence('explain.ones', { ones })];
}

/** `left` is the heap after the winning move, if there is one. */
function remainder(
  heap: bigint,
  { modulus, losing }: { modulus: bigint; losing: bigint },
  left?: bigint,
): Block[] {
  const division = { heap, modulus, quotient: heap / modulus, remainder: heap % modulus };
  const rule = sentence('explain.remainder', { ...division, losing });
  return left === undefined ? [rule] : [rule, sentence('explain.take', { taken: heap - left })];
}

/** `reached` is the total after the winning move, if there is one. */
function race(
  total: bigint,
  { modulus, losing }: { modulus: bigint; losing: bigint },
  reached?: bigint,
): Block[] {
  const division = { total, modulus, quotient: total / modulus, remainder: total % modulus };
  const rule = sentence('explain.race', { ...division, losing });
  return reached === undefined ? [rule] : [rule, sentence('explain.add', { added: reached - total })];
}

function band(heaps: Heaps, outcome: Outcome): Block[] {
  const difference = differenceOf(heaps);
  const rule = sentence('explain.band', { difference });
  if (outcome !== 'winning') return [rule];
  const n = (difference + 1n) / 3n;
  return [rule, sentence('explain.toBand', { difference, n, taken: 2n * n })];
}

function goldenRatio([x, y]: Heaps, outcome: Outcome): Block {
  const heaps = { large: max(x, y), small: min(x, y) };
  if (x === y) return sentence('explain.ratioIsOne', heaps);
  return sentence(outcome === 'winning' ? 'explain.ratioAbove' : 'explain.ratioBelow', heaps);
}

/** One part is worked move by move. */
function onePart({ moves, value }: Mex): Block[] {
  const blocks = [sentence('explain.grundy')];
  if (moves) {
    const head = [message('explain.moveTo'), message('explain.value')];
    const rows = moves.map((move) => [message('explain.left', { left: move.left }), move.value]);
    blocks.push({ tag: 'table', head, rows });
  }
  return [...blocks, sentence('explain.mex', { value })];
}

/** Several parts are each valued, and then added. */
function severalParts(parts: readonly Mex[]): Block[] {
  const head = [message('explain.part'), message('explain.movesReach'), message('explain.value')];
  const rows = parts.slice(0, MOST_LINES).map(({ heaps, moves, value }) => {
    const reached = moves && [...new Set(moves.map((move) => move.value))].sort(ascending);
    const set = reached ? message('explain.valueSet', { values: reached }) : message('explain.largeSet');
    return [message('explain.heaps', { heaps }), set, value];
  });
  return [
    sentence('explain.grundy'),
    sentence('explain.parts'),
    { tag: 'table', head, rows },
    ...nimSumOfParts(parts),
  ];
}

const WHY = {
  winning: 'explain.whyWinning',
  losing: 'explain.whyLosing',
  draw: 'explain.whyDrawn',
} as const;

/** The moves, grouped by the outcome of the position that they leave. */
function listedMoves({ moves, more }: ListedMoves, outcome: Outcome): Block[] {
  const blocks = [sentence(moves.length > 0 ? WHY[outcome] : 'explain.noMove')];
  for (const reached of new Set(moves.map((move) => move.outcome))) {
    const positions = moves.filter((move) => move.outcome === reached).map((move) => move.position);
    blocks.push(aboutOutcome(reached, message('explain.movesTo', { outcome: reached, positions })));
  }
  if (more) blocks.push(sentence('explain.moreMoves'));
  return blocks;
}
