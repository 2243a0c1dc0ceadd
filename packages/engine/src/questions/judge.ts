import { mapStream, type Context, type Work } from '../base/work';
import type { Position } from '../notation/position';
import { components, rulesOf, splits, type Game } from '../rules/game';
import { isFinite } from '../rules/intervals';
import { raysOf } from '../rules/shape-rays';
import { subtractionOf } from '../rules/shape-subtraction';
import { theoremOf } from '../solve/interval-theorem';
import { judgeByGrundy } from './sprague-grundy';
import type { Verdict } from './verdict';
import { judgeWhole } from './whole-game';

/** Settles a position by the most direct method that reaches it, or refuses. It never guesses. */
export function* judge(game: Game, position: Position, context: Context): Work<Verdict> {
  return judgeByTheorem(game, position) ?? (yield* judgeByTables(game, position, context));
}

function judgeByTheorem(game: Game, position: Position): Verdict | undefined {
  const judgement =
    position.length === 1 ? theoremOf(game.families[0])?.judge?.(position[0], game.misere) : undefined;
  return (
    judgement && {
      outcome: judgement.losing ? 'losing' : 'winning',
      method: 'theorem',
      reason: judgement.reason,
      winningMoves: () => mapStream(judgement.winningMoves, (heaps) => [heaps]),
    }
  );
}

function* judgeByTables(game: Game, position: Position, context: Context): Work<Verdict> {
  if (game.misere || isOutcomeCheaper(game, position)) return yield* judgeWhole(game, position, context);
  return (
    (yield* judgeByGrundy(game, position, context)) ?? {
      ...(yield* judgeWhole(game, position, context)),
      grundy: null,
    }
  );
}

/** For rays and endless subtraction sets, outcomes cost far less than Grundy values. */
function isOutcomeCheaper(game: Game, position: Position): boolean {
  const [family] = game.families;
  if (position.length > 1 || (family.span === 1 && position[0].length > 1)) return false;
  if (splits(family) || theoremOf(family)?.grundy) return false;
  const ruleset = rulesOf(components(game, position)[0]);
  const subtraction = subtractionOf(ruleset);
  return subtraction ? !isFinite(subtraction.largest) : raysOf(ruleset) !== undefined;
}
