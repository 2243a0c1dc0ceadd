/** Matches, their controller, choosing a move, and opponents. */
export { nextLegalSize, slotsOf } from '../play/legal-sizes';
export {
  currentPosition,
  playerToMove,
  positionsOf,
  resultOfMatch,
  withMove,
  withoutLastMove,
  type Match,
  type MatchResult,
  type Player,
  type Turn,
} from '../play/match';
export { isSameComponent, pinExactly, step, touch, type Selection, type Slot } from '../play/picker';
export { OPPONENTS, readSkill, reply, type Reply, type ReplyRequest } from '../play/reply';
export { moveTo, whyNotSize } from '../play/typed-move';
