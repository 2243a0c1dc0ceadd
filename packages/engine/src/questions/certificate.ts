import { message, say } from '@bean-game/messages';
import { isObstacle, obstacleMessage, orObstacle } from '../automata/abandoned';
import { readRules } from '../notation/read-rules';
import { strategyOfClaim } from '../proof/arguments/reasoning';
import { smtScript } from '../proof/certificate/script';
import type { FixedArityGame } from '../proof/fixed-arity-game';
import { automataOf } from '../proof/induction';
import { measuresOf } from '../proof/termination';
import { BeanGameError } from '../support/errors';
import { withDeadline, type Context, type Work } from '../support/work';
import type { Condition } from '../terms/terms';
import { subjectOf } from './claim-request';
import { inTime } from './options';
import { prove, type ProveRequest } from './prove';

/**
 * An SMT-LIB script that checks a claim and a strategy. One that is given is written out whether it is right or not,
 * since that is for the solver to say. Otherwise a strategy is derived.
 */
export function* certificate(request: ProveRequest, context: Context): Work<string> {
  const { game, claim, status, reason } = yield* prove(request, context);
  const { fixedArity, condition } = subjectOf(request, context);
  if (!condition) throw new BeanGameError('bad-option', message('certificate.notPlain'));
  if (status === 'refuted' && request.strategy === undefined) {
    throw new BeanGameError('bad-option', message('certificate.refuted', { reason }));
  }
  const { ruleset, misere } = fixedArity;
  const seeking = withDeadline(context, context.seekSeconds);
  const automata = yield* orObstacle(automataOf(fixedArity, context.memory), seeking.expired);
  if (isObstacle(automata)) {
    const refusal = message('certificate.noInduction', { obstacle: obstacleMessage(automata) });
    throw new BeanGameError(automata === 'time' ? 'limit-time' : 'bad-option', refusal);
  }

  const text = request.strategy ?? (yield* inTime(derivedStrategy(fixedArity, condition, context), seeking));
  const strategy = readRules(text, 'strategy').ruleset;
  const heading = [
    say('certificate.game', { game }),
    say('certificate.claim', { claim }),
    say('certificate.strategy', { strategy: strategy.statements.join('; ') }),
    say('certificate.howToRead'),
  ];
  const measures = measuresOf(ruleset, automata.order);
  return smtScript({ ruleset, misere, claim: condition, strategy, measures, heading });
}

function* derivedStrategy(game: FixedArityGame, claim: Condition, context: Context): Work<string> {
  const found = yield* strategyOfClaim(game, claim, context);
  if (found?.strategy) return found.strategy.text;
  throw new BeanGameError('bad-option', message('certificate.noStrategy'));
}
