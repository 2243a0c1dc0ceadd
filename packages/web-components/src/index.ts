/** Registers the elements. */
import type { BeanEventMap } from './shared/events';

export { BeanExplain } from './explain/register';
export { BeanProof } from './proof/register';
export { BeanQuiz } from './quiz/register';
export { BeanTable } from './table/register';
export { BeanGameElement } from './board/register';
export type { BeanEventMap, BeanMove } from './shared/events';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this adds our events to every target
  interface GlobalEventHandlersEventMap extends BeanEventMap {}
}
