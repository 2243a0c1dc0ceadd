import {
  checkChoicesFrom,
  formatPosition,
  readGame,
  readPosition,
  startOf,
  type Game,
  type Position,
} from '@bean-game/engine/game';
import { BeanGameError } from '@bean-game/engine/support';
import { WRITTEN, type Example } from '../gallery/examples';
import { LinkError, readRecord, readText } from '../links/link';
import type { Figure, Sheet } from '../sheet/sheet';

// prettier-ignore
const KEYS = ['game', 'misere', 'position', 'labels', 'opponent', 'hints', 'show', 'size', 'large', 'board'] as const;

/**
 * The workbench's whole state, as its link holds it. Most are the attributes of those names; `large` is the size of
 * the large solve, and `board` is the board's `state`.
 */
export type Bench = Readonly<Partial<Record<(typeof KEYS)[number], string>>>;

export const FIRST_BENCH: Bench = {
  game: '# Take 2n beans from one stack, and put n on the other.\n(x, y) -> (x - 2n, y + n)\n(x, y) -> (x + n, y - 2n)',
};

export function readBench(value: unknown): Bench {
  const record = readRecord(value);
  if (!('game' in record)) throw new LinkError('This link does not hold a game for the workbench.');
  return Object.fromEntries(KEYS.filter((key) => key in record).map((key) => [key, readText(record[key])]));
}

/** A named game starts where the catalogue says, so that typing another name needs no other change. */
export function benchFor({ game, description, position, labels, size }: Example): Bench {
  const comment = description.replaceAll('. ', '.\n# ');
  return game.includes('->') ? { game: `# ${comment}\n${game}`, position, labels, size } : { game };
}

/** What the bench's text means. */
export interface Reading {
  readonly game: Game;
  readonly start: Position;
  /** Why the typed position gave way to the game's usual one. */
  readonly positionMistake?: string;
}

export function understand({ game: text = '', misere, position }: Bench): Reading | BeanGameError {
  if (!text.replace(/#.*/g, '').trim()) {
    return new BeanGameError(
      'syntax',
      'Write a rule, such as "x -> x - n if n <= 3", or a name, such as "wythoff".',
    );
  }
  const game = orMistake(() => readGame(text, Boolean(misere)));
  if (game instanceof BeanGameError) return game;
  const start = orMistake(() => (position?.trim() ? readPosition(game, position) : startOf(game)));
  const reading: Reading =
    start instanceof BeanGameError
      ? { game, start: startOf(game), positionMistake: start.message }
      : { game, start };
  return orMistake(() => {
    checkChoicesFrom(game, reading.start);
    return reading;
  });
}

function orMistake<T>(read: () => T): T | BeanGameError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BeanGameError) return error;
    throw error;
  }
}

/** An example's rules in words, for as long as they are the rules being played. */
function descriptionOf({ game, misere }: Bench): string | undefined {
  const words = WRITTEN.find((example) => benchFor(example).game === game)?.description;
  if (!words || misere) return undefined;
  return /\bwins\b/.test(words) ? words : `${words} Whoever cannot move loses.`;
}

/** The board and its table, as the workbench shows them and hands them to the builder. */
export function sheetOf(bench: Bench, { game, start }: Reading): Sheet {
  const { labels, opponent, hints, show, size } = bench;
  const given = (attributes: Figure['attributes']): Figure['attributes'] =>
    Object.fromEntries(Object.entries(attributes).filter(([, value]) => value));
  const board = { game: game.text, position: formatPosition(start), labels, opponent, hints };
  return {
    title: '',
    items: [
      { tag: 'bean-game', attributes: given({ ...board, description: descriptionOf(bench) }) },
      { tag: 'bean-table', attributes: given({ for: 'true', show, size }) },
    ],
  };
}
