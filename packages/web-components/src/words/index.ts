import { board } from './board';
import { common } from './common';

/** Every word that the elements show or speak, a file for each element. */
export const words = {
  board,
  common,
};
