import type { Show } from '@bean-game/engine/questions';

const count = (number: unknown): string => Number(number).toLocaleString('en');

export const table = {
  tick: (heap: number): string => count(heap),
  titles: { outcome: 'Wins and losses', grundy: 'Grundy values', remoteness: 'Remoteness' } satisfies Record<
    Show,
    string
  >,
  blank: 'blank',
  marks: { move: 'a move', claimed: 'claimed', wrong: 'mistaken', path: 'played' },
  plot: 'Arrow keys pan, + and - zoom, Enter chooses the middle cell.',
  choose: 'Choose a cell to see its moves.',
  moves: 'Moves',
  more: 'and more',
  to: 'to',
  outsideBriefly: 'outside',
  outside: 'outside the table',
  /** `value` is a number or an outcome. */
  is: (position: string, show: Show, value: string): string =>
    `${position} ${/\d/.test(value) ? `has ${show === 'grundy' ? 'Grundy value' : show}` : 'is'} ${value}`,
  noMove: (misere: boolean): string => `it has no move${misere ? ', which wins in misère play' : ''}`,
  allWinning: 'every move leads to a winning position',
  endless: 'no move leads to a losing position, but play can go on for ever',
  mex: 'the least value that no move reaches',
  reaches: (move: string): string => `it can move to ${move}, which is losing`,
  notMex: (move: string, value: number): string => `the move to ${move} rules out ${value}`,
  oneMore: (move: string, wins: boolean): string =>
    `one more than its ${wins ? 'quickest win' : 'longest defence'}, ${move}`,
  twin: (position: string): string => ` By symmetry, ${position} is the same.`,
  start: 'Work backwards from the end of the game.',
  ask: (position: string, show: Show): string =>
    show === 'outcome' ? `Is ${position} losing or winning?` : `What is the value of ${position}?`,
  score: (score: number, total: number): string => `${score} of ${total} right`,
  back: 'Back',
  next: 'Next',
  finish: 'Fill in all',
  restart: 'Restart',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  whole: 'Show all',
  goTo: 'Go to position',
  go: 'Go',
  losingCsv: 'CSV (losing)',
  solve: 'Solve',
  totals: (losing: unknown, positions: unknown): string => `${count(losing)} losing of ${count(positions)}`,
  inView: (losing?: number): string =>
    `Losing positions in view: ${losing === undefined ? '…' : count(losing)}`,
  slice: (heaps: number, size: number): string =>
    `a size below ${size} for each heap after the second (${heaps})`,
  sizeToFill: (most: number): string => `at most ${most} in this mode`,
};
