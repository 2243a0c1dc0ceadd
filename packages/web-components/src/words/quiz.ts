export const quiz = {
  question: (number: number, total: number): string => `Question ${number} of ${total}`,
  ask: 'You are to move. With best play, do you win?',
  choices: { winning: 'I win', losing: 'I lose', draw: 'A draw' },
  askMove: 'Yes. Type the position after a winning move.',
  illegal: 'That is not a legal move. Type the position left, not the amount taken.',
  check: 'Check',
  right: 'Right.',
  wrong: 'Not quite.',
  judged: (to: string, wins: boolean): string => `The move to ${to} ${wins ? 'wins' : 'does not win'}.`,
  next: 'Next',
  score: (score: number, total: number): string => `You scored ${score} of ${total}.`,
  restart: 'Try again',
};
