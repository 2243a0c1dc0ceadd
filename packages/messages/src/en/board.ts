import { plainPosition, shorten, shownPosition, type Position } from '../format';
import type { Outcome } from './common';
import { oneOf } from './grammar';

type Piece = 'bean' | 'coin' | 'pin';

type PlayerName =
  | { kind: 'you' }
  | { kind: 'computer' }
  | { kind: 'numbered'; player: number }
  | { kind: 'given'; name: string };

/** How many pieces a move takes from each heap that shrinks, and adds to each that grows. */
interface Amounts {
  taken: readonly bigint[];
  added: readonly bigint[];
  splits: boolean;
}

function nameOf(who: PlayerName): string {
  if (who.kind === 'given') return who.name;
  if (who.kind === 'numbered') return `Player ${who.player}`;
  return who.kind === 'you' ? 'You' : 'Computer';
}

/** An author may give a player one of the default names, and English then treats it as the default. */
const isYou = (who: PlayerName): boolean => nameOf(who) === nameOf({ kind: 'you' });
const isComputer = (who: PlayerName): boolean => nameOf(who) === nameOf({ kind: 'computer' });

function moveInWords({ taken, added, splits }: Amounts): string {
  const isEven = taken.length > 1 && taken.every((amount) => amount === taken[0]);
  const takes = isEven ? `${taken[0]} from each` : taken.join(' and ');
  const adds = added.join(' and ');
  if (takes && adds) return `Take ${takes}, add ${adds}`;
  if (takes) return `Take ${takes}`;
  if (adds) return `Add ${adds}`;
  return splits ? 'Split' : 'Pass';
}

const short = (position: Position): string => shorten(plainPosition(position));

/** Why what was tried is not a move. */
const refusals = {
  'move.illegal': ({ from, to, reason }: { from: Position; to: Position; reason: string }) =>
    `${short(from)} to ${short(to)} is not a move. ${reason}`,
  'move.noPassing': () => 'Passing is not allowed.',
  'move.giveEveryHeap': () => 'Give the size of every heap that is left, in order, between commas.',
  'move.oneHeapOnly': () => 'A move changes only one heap.',
  'move.oneGameOnly': () => 'A move changes only one heap or game of the sum.',
  'move.cannotSplit': ({ heap, parts }: { heap: bigint; parts: readonly bigint[] }) =>
    `A heap of ${heap} cannot be left as ${parts.join(' and ') || 'nothing'}.`,
  'move.wouldLeave': ({ heap, size, position }: { heap: bigint; size: bigint; position: Position }) =>
    `A move that takes the ${heap} to ${size} would leave ${short(position)}.`,
  'move.cannotGrow': ({ heap }: { heap: bigint }) => `No move makes the ${heap} larger.`,
  'move.cannotBecome': ({
    heap,
    wanted,
    nearest,
  }: {
    heap: bigint;
    wanted: bigint;
    nearest: readonly bigint[];
  }) =>
    nearest.length > 0
      ? `The ${heap} cannot become ${wanted}, but it can become ${oneOf(nearest.map(String))}.`
      : `The ${heap} cannot become ${wanted}.`,
  'move.noneFits': () => 'No move does that.',
  'move.tooSlow': () => 'This move takes too long to check. Try smaller heaps.',
  'move.gameOver': () => 'The game is over.',
  'move.notYourTurn': () => 'Wait for your turn.',
};

/** The board's labels and buttons. */
const labels = {
  'board.goal': ({ misere }: { misere: boolean }) =>
    misere ? 'Whoever cannot move wins.' : 'Whoever cannot move loses.',
  'board.sum': () => 'Move in one of the games.',
  'board.namedRules': ({ title, description }: { title: string; description: string }) =>
    `${title}: ${description}`,
  'board.heap': ({ number }: { number: number }) => `Heap ${number}`,
  'board.part': ({ number }: { number: number }) => `Part ${number}`,
  'board.moreHeaps': ({ count }: { count: number }) => `and ${count} more heaps`,
  'board.more': ({ label }: { label: string }) => `${label}: more`,
  'board.fewer': ({ label }: { label: string }) => `${label}: fewer`,
  'board.move': moveInWords,
  'board.confirm': () => 'Confirm',
  'board.moveBox': () => 'Type the new position',
  'board.moveBoxPlaceholder': () => 'Type a move',
  'board.hint': () => 'Hint',
  'board.undo': () => 'Undo',
  'board.restart': () => 'Restart',
  'board.review': () => 'Review',
  'board.letStart': ({ who }: { who: PlayerName }) => {
    if (isYou(who)) return 'Let me start';
    return isComputer(who) ? 'Let computer start' : `Let ${nameOf(who)} start`;
  },
  'board.firstPlayerOption': () => 'first player',
  'board.skillRange': () => 'a number from 0 to 1',
  'board.history': () => 'Moves so far',
  'board.historyStart': ({ position }: { position: Position }) => `Start: ${shownPosition(position)}`,
  'board.historyMover': ({ who }: { who: PlayerName }) => `${nameOf(who)}:`,
};

/** Whose turn it is, and what has happened. */
const status = {
  'board.turn': ({ who }: { who: PlayerName }) => (isYou(who) ? 'Your turn.' : `${nameOf(who)} to move.`),
  /** With no `piece`, there are several kinds. */
  'board.howToMove': ({ piece }: { piece?: Piece }) =>
    `Touch a ${piece ?? 'piece'} or change a number, then confirm.`,
  'board.chooseMore': () => 'Now choose in another heap too.',
  'board.confirmOrChooseMore': () => 'Confirm, or choose in another heap too.',
  'board.thinking': () => 'Thinking…',
  'board.preview': ({ move, to }: { move: Amounts; to: Position }) =>
    `${moveInWords(move)} → ${shownPosition(to)}.`,
  'board.moved': ({ who, move, to }: { who: PlayerName; move: Amounts; to: Position }) =>
    `${nameOf(who)}: ${moveInWords(move).toLowerCase()} → ${shownPosition(to)}.`,
  'board.guessing': () => 'It is guessing: this position is too large to solve.',
  'board.noTwin': () => 'There was no twin move.',
  'board.won': ({ who }: { who: PlayerName }) => (isYou(who) ? 'You win!' : `${nameOf(who)} wins!`),
  'board.noMoveLeft': () => 'No move is left.',
  'board.drawn': () => 'A draw.',
  'board.repeated': () => 'The same position came up three times.',
};

/** Hints and the review. */
const coaching = {
  'board.winningMove': ({ to }: { to: Position }) => `Moving to ${shownPosition(to)} wins.`,
  'board.noWinningMove': ({ outcome }: { outcome: 'losing' | 'draw' | null }) => {
    if (outcome === null) return 'This position is too large to solve.';
    return outcome === 'losing' ? 'Every move loses against best play.' : 'With best play this is a draw.';
  },
  /** `leaves` is the outcome for the other player. */
  'board.worth': ({ leaves }: { leaves: Outcome }) =>
    ({ losing: 'A winning move.', winning: 'A losing move.', draw: 'A drawing move.' })[leaves],
  'board.slip': ({
    number,
    who,
    from,
    to,
  }: {
    number: number;
    who: PlayerName;
    from: Position;
    to: Position;
  }) => `Move ${number} decided it: ${nameOf(who)} went from ${shownPosition(from)} to ${shownPosition(to)}.`,
  'board.noSlip': ({ start }: { start: Outcome }) =>
    ({
      winning: 'No move changed the result: the start was winning for the first player.',
      losing: 'No move changed the result: the start was losing for the first player.',
      draw: 'No move changed the result: the start was drawn for the first player.',
    })[start],
  'board.startUnsolved': () => 'The start is too large to solve.',
};

/** A match in the terminal. */
const terminal = {
  'play.rules': ({ text }: { text: string }) => `Rules: ${text}`,
  'play.howToMove': () => 'Type the position that your move leaves, or hint, undo, restart or quit.',
  'play.start': ({ position }: { position: Position }) => `Start: ${plainPosition(position)}`,
  'play.prompt': ({ who, from }: { who: PlayerName; from: Position }) =>
    `${nameOf(who)}, from ${plainPosition(from)} to: `,
  'play.moved': ({ who, from, to }: { who: PlayerName; from: Position; to: Position }) =>
    `${nameOf(who)}: ${plainPosition(from)} -> ${plainPosition(to)}`,
  'play.guessing': () => '(It is guessing: this position is beyond every method it has.)',
  'play.noTwin': () => '(There is no twin move, so it moved at random.)',
  'play.winningMove': ({ to }: { to: Position }) => `Move to ${plainPosition(to)}, and you can force a win.`,
  'play.backAt': ({ position }: { position: Position }) => `Back at ${plainPosition(position)}.`,
  'play.stopped': ({ position }: { position: Position }) => `Stopped at ${plainPosition(position)}.`,
  'play.won': ({ who }: { who: PlayerName }) =>
    isYou(who) ? 'No move is left. You win.' : `No move is left. ${nameOf(who)} wins.`,
  'play.drawn': () => 'A draw: the same position has come up three times.',
};

export const board = { ...refusals, ...labels, ...status, ...coaching, ...terminal };
