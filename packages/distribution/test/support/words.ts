// The elements' words, for the tests that must name a control or hear an announcement. No test spells them out.
import { say, shownPosition } from '@bean-game/messages';

type Outcome = 'winning' | 'losing';
type Heaps = readonly number[];

export const words = {
  outcome: (outcome: Outcome): string => say('common.outcome', { outcome }),
  cancel: say('common.cancel'),
  board: {
    moveBox: 'Type the new position',
    heap: (number: number): string => `Heap ${number}`,
    confirm: 'Confirm',
    restart: 'Restart',
    computerStarts: 'Let computer start',
    goal: say('board.goal', { misere: false }),
    yourTurn: 'Your turn.',
    youWin: 'You win!',
    computerWins: 'Computer wins!',
    winningMove: 'A winning move.',
  },
  table: {
    verdict: (heaps: Heaps, outcome: Outcome): string => `${shownPosition([heaps])} is ${outcome}`,
    blank: 'blank',
    inView: 'in view',
    solve: 'Solve',
    next: 'Next',
    restart: 'Restart',
    zoomIn: 'Zoom in',
    goTo: 'Go to position',
    right: 'Right.',
  },
  explain: {
    verdict: (heaps: Heaps, outcome: Outcome): string => `${shownPosition([heaps])} is ${outcome}`,
  },
  proof: {
    prove: 'Prove',
    proved: 'Proved for every position.',
    refuted: 'Refuted.',
  },
  quiz: {
    question: (number: number, total: number): string => `Question ${number} of ${total}.`,
    iWin: 'I win',
    iLose: 'I lose',
    check: 'Check',
    next: 'Next',
    right: 'Right.',
    wrong: 'Not quite.',
    rightMove: (heaps: Heaps): string => `Right. The move to ${shownPosition([heaps])} wins.`,
    score: (score: number, total: number): string => `You scored ${score} of ${total}.`,
  },
};
