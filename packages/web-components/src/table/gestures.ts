import { pointer, pointers, select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { pointAt } from './projection';
import type { Point } from './viewport';

/** A pointer that moves less than this many pixels has clicked, and not dragged. */
const CLICK_DISTANCE = 5;
/** The wheel doubles the scale for each so many pixels, but one notch of a coarse wheel does no more than `mostDoublings`. */
const WHEEL = { pixelsPerDoubling: 80, pixelsPerLine: 30, mostDoublings: 0.6 };

export const pointOfEvent = (canvas: HTMLCanvasElement, event: MouseEvent): Point =>
  pointAt(canvas, pointer(event, canvas));

/**
 * Reports each step of a drag, a pinch or a turn of the wheel: what was under `from` is now under `to`, magnified by
 * `scale`. A reader who is only scrolling past is left alone.
 *
 * The viewport, and not d3's transform, says what is in view: it stretches one axis of a narrow table, and outlasts a
 * change of size. So the transform is put back after each step, and is always just that step.
 */
export function watchGestures(
  canvas: HTMLCanvasElement,
  onStep: (scale: number, from: Point, to: Point) => void,
): void {
  const selection = select(canvas);
  const behaviour = zoom<HTMLCanvasElement, unknown>()
    .filter((event: MouseEvent) =>
      event.type === 'wheel' ? event.ctrlKey || hasFocus(canvas) : !event.button,
    )
    .wheelDelta(doublingsOf)
    .clickDistance(CLICK_DISTANCE)
    .touchable(true)
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      if (transform === zoomIdentity) return;
      const to = centreOf(pointers(sourceEvent, canvas));
      onStep(transform.k, pointAt(canvas, transform.invert(to)), pointAt(canvas, to));
      behaviour.transform(selection, zoomIdentity);
    });
  letSwipesScroll(canvas);
  selection.call(behaviour).on('dblclick.zoom', null);
}

const hasFocus = (canvas: HTMLCanvasElement): boolean => canvas.matches(':focus');

function doublingsOf({ deltaY, deltaMode }: WheelEvent): number {
  const pixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL ? deltaY : deltaY * WHEEL.pixelsPerLine;
  const doublings = -pixels / WHEEL.pixelsPerDoubling;
  return Math.max(-WHEEL.mostDoublings, Math.min(doublings, WHEEL.mostDoublings));
}

/** Midway between two fingers, or where the one pointer is. */
function centreOf([first, second = first]: [number, number][]): [number, number] {
  return [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
}

/**
 * d3 cancels every move of a finger that it sees, which would stop taps and scrolling. So it is not shown a finger that
 * has barely moved, nor one that sets off up or down while the canvas lacks focus.
 */
function letSwipesScroll(canvas: HTMLCanvasElement): void {
  let start: Touch;
  let intent: 'tap' | 'scroll' | 'pan' = 'tap';
  const onStart = ({ touches }: TouchEvent): void => {
    start = touches[0];
    intent = touches.length > 1 ? 'pan' : 'tap';
  };
  const onMove = (event: TouchEvent): void => {
    const across = Math.abs(event.touches[0].clientX - start.clientX);
    const down = Math.abs(event.touches[0].clientY - start.clientY);
    if (intent === 'tap' && Math.hypot(across, down) >= CLICK_DISTANCE)
      intent = down > across && !hasFocus(canvas) ? 'scroll' : 'pan';
    if (intent !== 'pan') event.stopImmediatePropagation();
  };
  select(canvas)
    .on('touchstart.swipe', onStart, { passive: true })
    .on('touchmove.swipe', onMove, { passive: true });
}
