import { shownPosition, type Position } from '../format';

export const quiz = {
  'quiz.question': ({ number, total }: { number: number; total: number }) =>
    `Question ${number} of ${total}.`,
  'quiz.whoWins': () => 'You are to move. With best play, do you win?',
  'quiz.iWin': () => 'I win',
  'quiz.iLose': () => 'I lose',
  'quiz.draw': () => 'A draw',
  'quiz.whichMove': () => 'Yes. Type the position after a winning move.',
  'quiz.illegalMove': () => 'That is not a legal move. Type the position left, not the amount taken.',
  'quiz.check': () => 'Check',
  'quiz.right': () => 'Right.',
  'quiz.wrong': () => 'Not quite.',
  'quiz.rightMove': ({ to }: { to: Position }) => `Right. The move to ${shownPosition(to)} wins.`,
  'quiz.wrongMove': ({ to }: { to: Position }) => `Not quite. The move to ${shownPosition(to)} does not win.`,
  'quiz.next': () => 'Next',
  'quiz.score': ({ score, total }: { score: number; total: number }) => `You scored ${score} of ${total}.`,
  'quiz.restart': () => 'Try again',
  'quiz.tooLong': ({ most }: { most: number }) => `A quiz has at most ${most} questions.`,
};
