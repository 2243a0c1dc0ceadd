export const board = {
  'board.goal': ({ misere }: { misere: boolean }) =>
    misere ? 'Whoever cannot move wins.' : 'Whoever cannot move loses.',
};
