/** Explanations, quizzes and reviews, as data. */
export { explain, type Explanation, type Mex } from '../teach/explain';
export { movesWithOutcomes, outcomes } from '../teach/move-outcomes';
export { evaluateMove, puzzles, type Puzzle } from '../teach/quiz';
export { reviewMatch, type Review } from '../teach/review';
