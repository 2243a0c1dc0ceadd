import { BeanGameError } from '@bean-game/engine';
import { CommanderError } from 'commander';
import { describeError, exitStatus } from './failure';
import { buildProgram } from './program';
import { clearProgress } from './progress';

const INTERRUPTED = 130;

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});
process.on('SIGINT', () => {
  clearProgress();
  process.exit(INTERRUPTED);
});

/** A leading space keeps "-3 5" from being taken for an option, so that it is refused as a position. */
function protectNegative(arg: string): string {
  const looksNegative = /^-[\d(]|^-\S*\s/.test(arg) && !arg.startsWith('--');
  return looksNegative ? ` ${arg}` : arg;
}

const args = process.argv.slice(2).map(protectNegative);
const wantsJson = args.includes('--json');

function report(error: BeanGameError): void {
  if (wantsJson) console.log(JSON.stringify({ error }));
  else console.error(describeError(error));
  process.exitCode = exitStatus(error);
}

/** Commander's "error: unknown option" becomes "Unknown option." */
function asSentence(complaint: string): string {
  return complaint
    .replace(/^error: /, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<![.?)])$/, '.')
    .replace(/^./, (first) => first.toUpperCase());
}

/** Commander throws wherever it would exit: for a mistake, but also after printing the help or the version. */
function finishAfter({ code, exitCode, message }: CommanderError): void {
  const showedHelp = code === 'commander.help';
  if (showedHelp && !wantsJson) {
    process.exitCode = args.length > 0 ? exitCode : 0;
  } else if (exitCode !== 0) {
    const cause = showedHelp ? 'Name a command.' : asSentence(message);
    report(new BeanGameError('bad-option', `${cause} See "bean-game --help".`));
  }
}

try {
  await buildProgram().parseAsync(args, { from: 'user' });
} catch (error) {
  if (error instanceof BeanGameError) report(error);
  else if (error instanceof CommanderError) finishAfter(error);
  else throw error;
}
