export const solve = {
  'solve.outOfTime': () => 'The time limit ran out before the answer. Allow more time, or try smaller heaps.',
};
