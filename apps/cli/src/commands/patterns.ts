import type { DiscoverOptions, PeriodOptions, ProveOptions } from '@bean-game/engine';
import { discover, period, prove } from '@bean-game/engine/questions';
import { questionOptions, type CommonFlags } from '../flags';
import { gameArgument, textOrFile } from '../input';
import { fields, print, printJson } from '../output';
import { run } from '../run';

/** Breaks a paragraph into lines that fit beside a label. */
const wrapped = (text: string): string => text.replace(/(.{1,76})(?: +|$)/g, '$1\n').trimEnd();

function show(answer: object, rows: Parameters<typeof fields>[0], { json }: CommonFlags): Promise<void> {
  return json ? printJson(answer) : print(fields(rows));
}

export async function periodCommand(gameText: string, flags: CommonFlags & PeriodOptions): Promise<void> {
  const { text, game } = gameArgument(gameText, flags.misere);
  const answer = await run(period, { ...questionOptions(flags), game: text, limit: flags.limit });
  await show(
    answer,
    [
      ['Game', answer.game],
      ['Sequence', game.misere ? 'outcomes' : 'Grundy values'],
      ['Status', answer.status],
      ['Period', answer.period],
      ['Preperiod', answer.preperiod],
      ['Heaps solved', answer.checked.toLocaleString('en')],
      ['Reason', wrapped(answer.reason)],
    ],
    flags,
  );
}

export async function proveCommand(
  gameText: string,
  claim: string,
  flags: CommonFlags & ProveOptions,
): Promise<void> {
  const { text: game } = gameArgument(gameText, flags.misere);
  const strategy = flags.strategy === undefined ? undefined : textOrFile(flags.strategy);
  const answer = await run(prove, { ...questionOptions(flags), game, claim, heaps: flags.heaps, strategy });
  await show(
    answer,
    [
      ['Game', answer.game],
      ['Claim', `losing exactly when ${answer.claim}`],
      ['Status', answer.status],
      ['Counterexample', answer.counterexample],
      ['Reason', wrapped(answer.reason)],
    ],
    flags,
  );
}

export async function discoverCommand(gameText: string, flags: CommonFlags & DiscoverOptions): Promise<void> {
  const { text: game } = gameArgument(gameText, flags.misere);
  const answer = await run(discover, { ...questionOptions(flags), game, heaps: flags.heaps });
  await show(
    answer,
    [
      ['Game', answer.game],
      ['Status', answer.status],
      ['Losing when', answer.losing],
      ['Automaton states', answer.states],
      ['Reason', wrapped(answer.reason)],
    ],
    flags,
  );
}
