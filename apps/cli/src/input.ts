import { BeanGameError } from '@bean-game/engine';
import { findEntry, readGame, type Game } from '@bean-game/engine/game';
import { LIMITS } from '@bean-game/engine/support';
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { decode, refuseDocument, wideEncoding } from './decode';
import { reading } from './failure';

/** No encoding takes more than this for the longest text allowed. */
const MOST_BYTES = 4 * LIMITS.textLength;
const LOOKS_LIKE_A_PATH = /^[^<>()\n]*([\\/][^<>()\n]*|\.[a-z]{2,5})$/i;

/** An argument that is text, or the path of a file that holds it. A game's name wins over a file of that name. */
export function textOrFile(argument: string): string {
  const isPath = existsSync(argument) && !findEntry(argument);
  if (!isPath && !LOOKS_LIKE_A_PATH.test(argument)) return argument;
  const bytes = Buffer.alloc(MOST_BYTES + 1);
  let length = 0;
  try {
    if (statSync(argument).isDirectory()) throw new Error('it is a folder');
    const file = openSync(argument, 'r');
    for (let read = 1; read > 0 && length < bytes.length; length += read)
      read = readSync(file, bytes, length, bytes.length - length, null);
    closeSync(file);
  } catch (error) {
    throw fileError('read', argument, error);
  }
  refuseDocument(bytes, argument);
  return decode(bytes.subarray(0, length));
}

export function fileError(action: 'read' | 'write', path: string, error: unknown): BeanGameError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const causes: Record<string, string> = {
    ENOENT: action === 'read' ? 'there is no such file' : 'its folder does not exist',
    EACCES: 'permission is denied',
    EISDIR: 'it is a folder',
  };
  return new BeanGameError('bad-option', `Cannot ${action} ${path}: ${causes[code] ?? message}.`);
}

/** `text` is what the argument gave, for the engine to be asked with. */
export function gameArgument(argument: string, misere?: boolean): { text: string; game: Game } {
  const text = textOrFile(argument);
  return { text, game: reading(text, () => readGame(text, misere)) };
}

/** The lines of stdin as they arrive, in any encoding that `decode` knows. */
export async function* inputLines(): AsyncGenerator<string> {
  let wide: InstanceType<typeof TextDecoder> | null | undefined;
  let pending: string[] = [];
  // Narrow text is split as bytes, and each line decoded whole.
  const finish = (line: string): string => (wide ? line : decode(Buffer.from(line, 'latin1')));
  let endedInReturn = false;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    if (wide === undefined) wide = wideEncoding(chunk) ? new TextDecoder(wideEncoding(chunk)) : null;
    const text = wide ? wide.decode(chunk, { stream: true }) : chunk.toString('latin1');
    const [first, ...rest] = text.slice(endedInReturn && text[0] === '\n' ? 1 : 0).split(/\r\n|[\r\n]/);
    endedInReturn = text.endsWith('\r');
    pending.push(first);
    for (const next of rest) {
      yield finish(pending.join(''));
      pending = [next];
    }
  }
  if (pending.join('') !== '') yield finish(pending.join(''));
}
