export const worker = {
  'worker.died': () => 'The solver stopped unexpectedly, perhaps for lack of memory. Try again.',
  'worker.closed': () => 'The solver was closed.',
};
