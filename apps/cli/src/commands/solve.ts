import { BeanGameError, type Solution, type SolveOptions } from '@bean-game/engine';
import { solve } from '@bean-game/engine/questions';
import { LIMITS } from '@bean-game/engine/support';
import { explain } from '@bean-game/engine/teach';
import { explanationText } from '../explanation';
import { exitStatus } from '../failure';
import { questionOptions, type CommonFlags } from '../flags';
import { gameArgument, inputLines } from '../input';
import { fields, print, printJson } from '../output';
import { run } from '../run';

interface SolveFlags extends CommonFlags, Pick<SolveOptions, 'show'> {
  readonly explain?: boolean;
}

type Answer = Solution & { readonly explanation?: string };

const OUTCOMES = {
  losing: 'losing: the player to move loses against best play',
  winning: 'winning: the player to move can force a win',
  draw: 'a draw: with best play the game never ends',
};
const METHODS = {
  theorem: 'a theorem',
  period: 'a proved period',
  proof: 'a pattern proved for all positions',
  table: 'a table of every position that can be reached',
};
/** Said when `--show` insists on a value that the position does not have. */
const NO_GRUNDY = 'none: there is none under misère play, or where play can cycle';
const NO_REMOTENESS = 'none: play never ends';
const BLANK_OR_COMMENT = /^[\s,;]*(#|$)/;

export async function solveCommand(gameText: string, words: string[], flags: SolveFlags): Promise<void> {
  const { text: game } = gameArgument(gameText, flags.misere);
  const answer = async (position: string): Promise<Answer> => {
    const request = { ...questionOptions(flags), game, position };
    const solution = await run(solve, { ...request, show: flags.show });
    if (!flags.explain) return solution;
    const explanation = await run(explain, request);
    return { ...solution, explanation: explanationText(explanation) };
  };
  if (words.join() === '-') return solveLines(answer, flags);
  const solution = await answer(words.join(' '));
  await (flags.json ? printJson(solution) : print(describe(solution, flags)));
}

/** A bad line gets its error in its place, and the rest are still answered. */
async function solveLines(
  answer: (position: string) => Promise<Answer>,
  { json }: SolveFlags,
): Promise<void> {
  let line = 0;
  let isFirst = true;
  for await (const text of inputLines()) {
    line++;
    if (BLANK_OR_COMMENT.test(text)) continue;
    try {
      const solution = await answer(text);
      const heading = isFirst ? `Game: ${solution.game}\n` : '';
      if (json) await printJson(solution);
      else await print(heading + describeBriefly(solution));
      isFirst = false;
    } catch (error) {
      if (!(error instanceof BeanGameError) || error.code === 'bad-option') throw error;
      if (json) await printJson({ error: { ...error.toJSON(), line } });
      else console.error(`bean-game: line ${line}: ${error.message}`);
      process.exitCode ??= exitStatus(error);
    }
  }
  if (isFirst && !process.exitCode)
    throw new BeanGameError('bad-position', 'The input is empty. Give one position a line.');
}

function describe(solution: Answer, { show }: SolveFlags): string {
  const { game, position, outcome, winningMoves, grundy, remoteness, method, explanation } = solution;
  const more = winningMoves.length === LIMITS.winningMoves ? '\n(and perhaps more)' : '';
  const table = fields([
    ['Game', game],
    ['Position', position],
    ['Outcome', OUTCOMES[outcome]],
    [
      winningMoves.length === 1 ? 'Winning move' : 'Winning moves',
      winningMoves.length > 0 ? winningMoves.map((move) => `to ${move}`).join('\n') + more : null,
    ],
    ['Grundy value', grundy ?? (show === 'grundy' ? NO_GRUNDY : null)],
    ['Remoteness', remoteness ?? (show === 'remoteness' ? NO_REMOTENESS : null)],
    ['Known from', METHODS[method]],
  ]);
  return explanation === undefined ? table : `${table}\n${explanation}\n`;
}

function describeBriefly(solution: Answer): string {
  const { position, outcome, winningMoves, grundy, remoteness, explanation } = solution;
  const facts: string[] = [outcome];
  if (winningMoves.length > 0) facts.push(`move to ${winningMoves[0]}`);
  if (grundy !== null) facts.push(`Grundy value ${grundy}`);
  if (remoteness !== null) facts.push(`remoteness ${remoteness}`);
  const line = `${position}: ${facts.join(', ')}\n`;
  return explanation === undefined ? line : `${line}${explanation}\n\n`;
}
