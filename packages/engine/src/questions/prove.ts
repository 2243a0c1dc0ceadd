import { takesAnyNumberOfHeaps, type Game } from '../game/game';
import { heapNames, type Ruleset } from '../game/ruleset';
import { fixedArityGame } from '../methods/fixed-arity';
import { readCondition, readRules } from '../notation/read-rules';
import { tryClaim } from '../proof/claim-check';
import type { Evidence } from '../proof/evidence';
import { reasonFor } from '../proof/reasons';
import { BeanGameError } from '../support/errors';
import { withDeadline, type Context, type Work } from '../support/work';
import { gameOf, heapsOfParts, type GameRequest } from './game-request';
import type { QuestionOptions } from './options';

export interface ProveOptions extends QuestionOptions {
  /** How many, for a game that takes any number. */
  readonly heaps?: number;
  /** Rules with the game's head, which should win from every winning position. */
  readonly strategy?: string;
}

export interface Proof {
  /** The game and the claim as they were understood. */
  readonly game: string;
  readonly claim: string;
  readonly status: 'proved' | 'refuted' | 'unknown';
  /** Where the claim, or else the strategy, is wrong: with the least total, then first in dictionary order. */
  readonly counterexample: string | null;
  readonly reason: string;
}

export type ProveRequest = GameRequest & ProveOptions & { readonly claim: string };

export function* prove(request: ProveRequest, context: Context): Work<Proof> {
  const { game, claim, status, counterexample, reason } = yield* proveWithEvidence(request, context);
  return { game, claim, status, counterexample, reason };
}

export function* proveWithEvidence(
  request: ProveRequest,
  context: Context,
): Work<Proof & { evidence: Evidence }> {
  const game = gameOf(request, context);
  const parts = heapsOfParts(game, request.heaps ?? heapsNamedIn(request.claim, game));
  const subject = fixedArityGame(game, parts, context);
  const { heaps } = subject.ruleset;
  const { condition, text } = readCondition(request.claim, heaps);
  const strategy =
    request.strategy === undefined ? undefined : readStrategy(request.strategy, subject.ruleset);
  const check = { game, parts, subject, claim: condition, strategy };
  const evidence = yield* tryClaim(check, withDeadline(context, context.seekSeconds));
  const counterexample = 'position' in evidence ? evidence.position : null;
  return {
    game: game.text,
    claim: text,
    status: counterexample !== null ? 'refuted' : evidence.tag === 'unknown' ? 'unknown' : 'proved',
    counterexample,
    reason: reasonFor(evidence, game.misere, strategy !== undefined),
    evidence,
  };
}

/** For a game that takes any number of heaps, as many as the claim's names call for, if that is more than usual. */
export function heapsNamedIn(claim: unknown, game: Game): number | undefined {
  const [summand] = game.summands;
  if (!takesAnyNumberOfHeaps(game) || typeof claim !== 'string') return undefined;
  const names: string[] =
    claim
      .replace(/#.*/g, '')
      .toLowerCase()
      .match(/\p{L}+\d*/gu) ?? [];
  const count = Math.max(
    0,
    ...names.map((name) => Number(/^x(\d+)$/.exec(name)?.[1] ?? heapNames(4).indexOf(name) + 1)),
  );
  // A user's one heap may itself be called y.
  const isOwnName =
    summand.traits.has('heapwise') &&
    names.includes(summand.rules(1).heaps[0].toLowerCase()) &&
    !names.includes('x');
  return count > heapsOfParts(game, undefined)[0] && !isOwnName ? count : undefined;
}

function readStrategy(text: string, { heaps, splits }: Ruleset): Ruleset {
  const { ruleset } = readRules(text, 'strategy');
  if (ruleset.heaps.join().toLowerCase() !== heaps.join().toLowerCase()) {
    throw new BeanGameError('bad-rule', `A strategy must have the game's head: (${heaps.join(', ')}).`);
  }
  if (ruleset.splits && !splits)
    throw new BeanGameError('bad-rule', 'This strategy splits a heap, but the game never does.');
  return ruleset;
}
