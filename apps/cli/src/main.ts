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

// A leading space keeps "-3 5" from being taken for an option, so that it is refused as a position.
const args = process.argv
  .slice(2)
  .map((arg) => (/^-[\d(]|^-\S*\s/.test(arg) && !arg.startsWith('--') ? ` ${arg}` : arg));

function report(error: BeanGameError): void {
  if (args.includes('--json')) console.log(JSON.stringify({ error }));
  else console.error(describeError(error));
  process.exitCode = exitStatus(error);
}

try {
  await buildProgram().parseAsync(args, { from: 'user' });
} catch (error) {
  if (error instanceof BeanGameError) report(error);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.code === 'commander.help' && !args.includes('--json'))
    process.exitCode = args.length > 0 ? error.exitCode : 0;
  else if (error.exitCode !== 0) {
    const cause = error.code === 'commander.help' ? 'name a command' : error.message.replace(/^error: /, '');
    const sentence = cause
      .replace(/\s+/g, ' ')
      .replace(/(?<![.?)])$/, '.')
      .replace(/^./, (first) => first.toUpperCase());
    report(new BeanGameError('bad-option', `${sentence} See "bean-game --help".`));
  }
}
