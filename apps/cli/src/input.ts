import { BeanGameError } from '@bean-game/engine';
import { findEntry, isSpreadsheetError, readGame, type Game } from '@bean-game/engine/game';
import { LIMITS } from '@bean-game/engine/support';
import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { decode, refuseDocument, wideEncoding } from './decode';
import { reading } from './failure';

/** No encoding takes more than this for the longest text allowed. */
const MOST_BYTES = 4 * LIMITS.textLength;

/** Rules in TeX have backslashes too, and a code such as 0.ff has what might be an extension. */
function looksLikePath(argument: string): boolean {
  if (/[<>()\n]|\s\\[a-z]+\s|^0?\.[a-f]+$/i.test(argument)) return false;
  return /[\\/]|\.[a-z]{2,5}$/i.test(argument);
}

/** An argument that is text, or the path of a file that holds it. A game's name wins over a file of that name. */
export function textOrFile(argument: string): string {
  const isPath = existsSync(argument) && !findEntry(argument);
  if (!isPath && !looksLikePath(argument)) return argument;
  const bytes = readStart(argument);
  refuseDocument(bytes, argument);
  return decode(bytes);
}

/** Enough of a file to show whether it is too long. It may be a pipe or a device, which has no size and may never end. */
function readStart(path: string): Buffer {
  const bytes = Buffer.alloc(MOST_BYTES + 1);
  let length = 0;
  try {
    if (statSync(path).isDirectory()) throw new Error('it is a folder');
    const file = openSync(path, 'r');
    while (length < bytes.length) {
      const read = readSync(file, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    }
    closeSync(file);
  } catch (error) {
    throw fileError('read', path, error);
  }
  return bytes.subarray(0, length);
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

/** Decodes a stream in two stages, before and after it is split into lines. */
interface StreamDecoder {
  chunk(bytes: Buffer): string;
  line(text: string): string;
}

function decoderFor(firstChunk: Buffer): StreamDecoder {
  const wide = wideEncoding(firstChunk);
  if (wide) {
    const decoder = new TextDecoder(wide);
    return { chunk: (bytes) => decoder.decode(bytes, { stream: true }), line: (text) => text };
  }
  // Narrow text is split as bytes, and each line decoded whole.
  return { chunk: (bytes) => bytes.toString('latin1'), line: (text) => decode(Buffer.from(text, 'latin1')) };
}

/** A spreadsheet's row as a line. One of empty cells is blank, and one that starts with an error such as #N/A is no comment. */
function asRow(line: string): string {
  if (/^(?:[\s,;]|"")*$/.test(line)) return '';
  // A line of nothing but # is a comment's ruler.
  if (/^[\s#]*$/.test(line)) return line;
  const [, cell] = /^[\s,;]*(#[^\s,;]*)(?:$|[,;\t]| [\d ]*$)/.exec(line) ?? [];
  return cell && isSpreadsheetError(cell) ? line.replace(cell, `"${cell}"`) : line;
}

/** The lines of stdin as they arrive, in any encoding that `decode` knows. */
export async function* inputLines(): AsyncGenerator<string> {
  let decoder: StreamDecoder | undefined;
  let unfinished = '';
  let endedInReturn = false;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    decoder ??= decoderFor(chunk);
    const text = decoder.chunk(chunk);
    // The two characters of one line ending may arrive apart.
    const fresh = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    endedInReturn = text.endsWith('\r');
    const [first, ...rest] = fresh.split(/\r\n|[\r\n]/);
    unfinished += first;
    for (const next of rest) {
      yield asRow(decoder.line(unfinished));
      unfinished = next;
    }
  }
  if (decoder && unfinished !== '') yield asRow(decoder.line(unfinished));
}
