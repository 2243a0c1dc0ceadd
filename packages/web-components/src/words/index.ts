import { board } from './board';
import { common } from './common';
import { quiz } from './quiz';

/** Every word that the elements show or speak, a file for each element. */
export const words = {
  board,
  common,
  quiz,
};
