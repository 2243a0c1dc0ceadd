/** Matches, their controller, choosing a move, and opponents. */
export { nextLegalSize, slotsOf, type Direction } from '../play/legal-sizes';
export { currentPosition, positionsOf, type Match } from '../play/match';
export { MatchController, type ComputerStyle, type ResultRecord } from '../play/match-controller';
export { pinExactly, slotOfHeap, step, touch, type Selection, type Slot } from '../play/picker';
export { OPPONENTS, readSkill, reply, type ReplyNote, type ReplyRequest } from '../play/reply';
export type { Seating } from '../play/seating';
export { moveTo, whyNotSize } from '../play/typed-move';
