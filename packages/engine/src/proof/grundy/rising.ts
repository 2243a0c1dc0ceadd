/* Tells values that rise steadily, as in 0 0 1 1 2 2..., from those in which a period is worth seeking. */
import { isObstacle } from '../../automata/abandoned';
import { range } from '../../support/integers';
import { attempt, SLICE, type Context, type Work } from '../../support/work';
import { valueOf } from '../../terms/evaluate';
import type { FixedArityGame } from '../fixed-arity-game';
import { hasPeriodTheorem } from '../periodic';
import { provedGrundyFormula } from './discovery';

const STEPS = 400 * SLICE;
const FAR_HEAP = 10n ** 30n;
const NEIGHBOURS = 200;
/** Every smaller value occurs too, so a period would hold more values than any table can. */
const HIGH_VALUE = 10n ** 20n;

/** For a game of one heap. */
export function* risesSteadily(game: FixedArityGame, context: Context): Work<boolean> {
  if (hasPeriodTheorem({ ...game, single: game.ruleset })) return false;
  const formula = yield* attempt(provedGrundyFormula(game, context.seekSeconds / 4, context), STEPS);
  if (!formula || isObstacle(formula)) return false;
  // The values may rise at only some remainders.
  return range(NEIGHBOURS).some(
    (step) => (valueOf(formula.value, [FAR_HEAP + BigInt(step)]) ?? 0n) > HIGH_VALUE,
  );
}
