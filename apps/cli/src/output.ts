import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { fileError } from './input';

const CHUNK_LENGTH = 1 << 16;

/** Waits while the reader is behind, so that a large output takes little memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

export const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value)}\n`);

/** Lines of the form `Label    value`. A field with no value is left out. */
export function fields(rows: readonly (readonly [label: string, value: unknown])[]): string {
  const shown = rows.filter(([, value]) => value !== undefined && value !== null);
  const width = Math.max(...shown.map(([label]) => label.length)) + 2;
  const nextLine = `\n${' '.repeat(width)}`;
  const lines = shown.map(([label, value]) => label.padEnd(width) + String(value).replaceAll('\n', nextLine));
  return `${lines.join('\n')}\n`;
}

async function* chunks(pieces: Iterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
    // Writing to a file never waits, so this is the only chance to notice Ctrl-C.
    await setImmediate();
  }
  yield chunk;
}

/** Writes many small pieces, to a file if a path is given. */
export async function writeAll(pieces: Iterable<string>, path?: string): Promise<void> {
  if (path === undefined) {
    for await (const chunk of chunks(pieces)) await print(chunk);
    return;
  }
  try {
    await pipeline(Readable.from(chunks(pieces)), createWriteStream(path));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
