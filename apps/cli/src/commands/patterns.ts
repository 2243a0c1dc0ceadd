import {
  BeanGameError,
  type DiscoverOptions,
  type PeriodOptions,
  type ProveOptions,
} from '@bean-game/engine';
import { certificate, discover, draw, period, prove, readWord } from '@bean-game/engine/questions';
import { argue, type ArgueRequest, type Argument } from '@bean-game/engine/teach';
import { argumentLatex } from '../argument-latex';
import { argumentMarkdown } from '../argument-markdown';
import { argumentText, wrapped } from '../argument-text';
import { questionOptions, type CommonFlags } from '../flags';
import { gameArgument, textOrFile } from '../input';
import { fields, print, printJson } from '../output';
import { run } from '../run';

type Rows = Parameters<typeof fields>[0];

function show(answer: object, rows: Rows, { json }: CommonFlags): Promise<void> {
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

const FORMATS = ['text', 'json', 'markdown', 'latex', 'dot', 'smt2'] as const;
type Format = (typeof FORMATS)[number];

interface ProofFlags extends CommonFlags {
  readonly explain?: boolean;
  readonly format?: string;
}

function readFormat({ format, json }: ProofFlags): Format {
  const chosen = readWord('format', format ?? (json ? 'json' : 'text'), FORMATS);
  if (!json || chosen === 'json') return chosen;
  throw new BeanGameError('bad-option', `--json and --format ${chosen} both ask for stdout. Drop one.`);
}

interface Verdict {
  readonly answer: { readonly status: string; readonly reason: string };
  readonly rows: Rows;
  /** What to ask for the argument behind the answer. */
  readonly request: ArgueRequest;
}

/** Text and notes have no page around them, so they start with the rules. */
async function argumentFor(request: ArgueRequest): Promise<Argument | null> {
  const argument = await run(argue, request);
  return argument && { ...argument, opening: [...argument.introduction, ...argument.opening] };
}

async function showVerdict(
  { answer, rows, request }: Verdict,
  format: Format,
  { explain }: ProofFlags,
): Promise<void> {
  const isProved = answer.status === 'proved';
  if (format === 'text' || format === 'json') {
    const argument = explain && isProved ? await argumentFor(request) : null;
    const explanation = argument && argumentText(argument);
    if (format === 'json') return printJson(explain ? { ...answer, explanation } : answer);
    // The argument says all that the reason does.
    if (explanation) return print(`${fields(rows)}\n${explanation}`);
    return print(fields([...rows, ['Reason', wrapped(answer.reason)]]));
  }
  const noProof = new BeanGameError('bad-option', `There is no proof to write out. ${answer.reason}`);
  if (!isProved) throw noProof;
  if (format === 'dot') return print(`${(await run(draw, request)).trimEnd()}\n`);
  if (format === 'smt2') {
    if (request.claim === undefined)
      throw new BeanGameError('bad-option', 'A script needs a formula, and none was found.');
    return print(await run(certificate, { ...request, claim: request.claim }));
  }
  const argument = await argumentFor(request);
  if (!argument) throw noProof;
  return print(format === 'latex' ? argumentLatex(argument) : argumentMarkdown(argument));
}

export async function proveCommand(
  gameText: string,
  claim: string,
  flags: ProofFlags & ProveOptions,
): Promise<void> {
  const format = readFormat(flags);
  const { text: game } = gameArgument(gameText, flags.misere);
  const strategy = flags.strategy === undefined ? undefined : textOrFile(flags.strategy);
  const request = { ...questionOptions(flags), game, claim, heaps: flags.heaps, strategy };
  // A script is written even for a wrong strategy, since its point is that the solver judges.
  if (format === 'smt2') return print(await run(certificate, request));
  const answer = await run(prove, request);
  const isAboutValues = /(^|; )grundy = /.test(answer.claim);
  const rows: Rows = [
    ['Game', answer.game],
    ['Claim', isAboutValues ? answer.claim : `losing exactly when ${answer.claim}`],
    ['Status', answer.status],
    ['Counterexample', answer.counterexample],
  ];
  return showVerdict({ answer, rows, request }, format, flags);
}

export async function discoverCommand(gameText: string, flags: ProofFlags & DiscoverOptions): Promise<void> {
  const format = readFormat(flags);
  const { text: game } = gameArgument(gameText, flags.misere);
  const request = { ...questionOptions(flags), game, heaps: flags.heaps };
  const answer = await run(discover, { ...request, show: flags.show });
  const rows: Rows = [
    ['Game', answer.game],
    ['Status', answer.status],
    ['Losing when', answer.losing],
    ['First losing', answer.first.length > 0 ? listed(answer.first) : null],
    ['Grundy value', answer.grundy === null ? 'no formula was found' : answer.grundy],
    ['Strategy', flags.explain ? null : answer.strategy?.replaceAll('; ', ';\n')],
    ['Automaton states', answer.states],
  ];
  return showVerdict(
    {
      answer,
      rows,
      request: { ...request, claim: answer.losing ?? undefined, grundy: answer.grundy ?? undefined },
    },
    format,
    flags,
  );
}

/** Positions between commas, in lines that never break one. */
function listed(positions: readonly string[]): string {
  const items = positions.map((position) => (position.includes(' ') ? `(${position})` : position));
  return items
    .join(', ')
    .replace(/(.{1,75}(?:,|$)) ?/g, '$1\n')
    .trimEnd();
}
