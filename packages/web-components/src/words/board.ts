import { say } from '@bean-game/messages';

export const board = {
  goal: (misere: boolean): string => say('board.goal', { misere }),
};
