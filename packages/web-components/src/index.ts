/** Registers the elements. */
import type { BeanEventMap } from './shared/events';

export type { BeanEventMap, BeanMove } from './shared/events';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- this adds our events to every target
  interface GlobalEventHandlersEventMap extends BeanEventMap {}
}
