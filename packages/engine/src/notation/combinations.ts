import { message, type MessageId } from '@bean-game/messages';
import type { Span } from '../support/errors';
import type { Statement } from './syntax';
import type { Tokens } from './tokens';

type Reason = Extract<MessageId, `combination.${string}`>;

/** Refuses forms of the notation that make no sense together, and says why. */
export function checkCombinations(statements: readonly Statement[], tokens: Tokens): void {
  const rules = statements.filter((statement) => statement.kind === 'rule');
  const counter = statements.find((statement) => statement.kind === 'counter')?.name;
  const where = statements.find((statement) => statement.kind === 'where')?.condition;
  const coins = statements.find((statement) => statement.kind === 'coins');
  const refuseIf = (found: { readonly span: Span } | undefined, reason: Reason): void => {
    if (found) throw tokens.error(found.span, 'bad-rule', message(reason));
  };
  if (rules.some(({ any }) => any)) {
    refuseIf(
      rules.find(({ any }) => !any),
      'combination.anyWithPlainRule',
    );
    refuseIf(counter, 'combination.anyWithCounter');
    refuseIf(where, 'combination.anyWithWhere');
    refuseIf(coins, 'combination.anyWithCoins');
  }
  if (coins) {
    refuseIf(counter, 'combination.coinsWithCounter');
    refuseIf(where, 'combination.coinsWithWhere');
    refuseIf(
      rules.find(({ head }) => head.length > 1),
      'combination.coinsWithTuple',
    );
    refuseIf(
      rules.flatMap(({ parts }) => parts).find(({ copies }) => copies)?.copies,
      'combination.coinsWithCopies',
    );
  }
}
