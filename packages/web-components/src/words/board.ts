import type { Outcome } from '@bean-game/engine';

const YOU = 'You';
const verb = (name: string, plain: string): string => `${name} ${plain}${name === YOU ? '' : 's'}`;

export const board = {
  you: YOU,
  computer: 'Computer',
  player: (number: number): string => `Player ${number}`,
  heap: (number: number): string => `Heap ${number}`,
  part: (number: number): string => `Part ${number}`,
  goal: (misere: boolean): string => `Whoever cannot move ${misere ? 'wins' : 'loses'}.`,
  sum: 'Move in one of the games.',
  moreHeaps: (count: number): string => `and ${count} more heaps`,
  step: (label: string, up: boolean): string => `${label}: ${up ? 'more' : 'fewer'}`,
  turn: (name: string): string => (name === YOU ? 'Your turn.' : `${name} to move.`),
  anyPiece: 'piece',
  pick: (piece: string): string => `Touch a ${piece} or change a number, then confirm.`,
  pickMore: (mayConfirm: boolean): string =>
    `${mayConfirm ? 'Confirm, or' : 'Now'} choose in another heap too.`,
  thinking: 'Thinking…',
  move: (taken: bigint[], added: bigint[], splits: boolean): string => {
    const amounts =
      taken.length > 1 && new Set(taken).size === 1 ? `${taken[0]} from each` : taken.join(' and ');
    if (added.length === 0) return amounts ? `Take ${amounts}` : splits ? 'Split' : 'Pass';
    return `${amounts ? `Take ${amounts}, add` : 'Add'} ${added.join(' and ')}`;
  },
  moved: (name: string, move: string, to: string): string => `${name}: ${move.toLowerCase()} → ${to}.`,
  won: (name: string): string => `${verb(name, 'win')}!`,
  stuck: 'No move is left.',
  drawn: 'A draw.',
  repeated: 'The same position came up three times.',
  notes: {
    guessing: 'It is guessing: this position is too large to solve.',
    'no-twin': 'There was no twin move.',
  },
  noSuchMove: 'No move does that.',
  tooSlow: 'This move takes too long to check. Try smaller heaps.',
  over: 'The game is over.',
  wait: 'Wait for your turn.',
  confirm: 'Confirm',
  typeMove: 'Type the new position',
  typeHere: 'Type a move',
  start: 'Start: ',
  hint: 'Hint',
  undo: 'Undo',
  restart: 'Restart',
  review: 'Review',
  starts: (name: string): string =>
    name === YOU ? 'Let me start' : `Let ${name.replace('Computer', 'computer')} start`,
  history: 'Moves so far',
  advice: (outcome: Outcome | null, move: string): string =>
    ({
      winning: `Moving to ${move} wins.`,
      losing: 'Every move loses against best play.',
      draw: 'With best play this is a draw.',
      unknown: 'This position is too large to solve.',
    })[outcome ?? 'unknown'],
  /** By the outcome of the position that the move leaves. */
  worth: { losing: 'A winning move.', winning: 'A losing move.', draw: 'A drawing move.' },
  slip: (number: number, name: string, from: string, to: string): string =>
    `Move ${number} decided it: ${name} went from ${from} to ${to}.`,
  noSlip: (outcome: Outcome | null): string =>
    outcome
      ? `No move changed the result: the start was ${outcome === 'draw' ? 'drawn' : outcome} for the first player.`
      : 'The start is too large to solve.',
};
