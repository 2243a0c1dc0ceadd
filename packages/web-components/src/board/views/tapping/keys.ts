/* The keyboard among spots: the arrows go from one to another, and Enter or the space bar taps. */

/** Across and down. */
type Heading = readonly [number, number];
/** The spot that an arrow leads to. */
export type Walk = (
  spots: readonly HTMLElement[],
  from: HTMLElement,
  heading: Heading,
) => HTMLElement | undefined;

const HEADINGS: Readonly<Record<string, Heading>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const inOrder: Walk = (spots, from, [across, down]) => spots[spots.indexOf(from) + across + down];

function centreOf(spot: Element): Heading {
  const { left, top, width, height } = spot.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

/** The nearest spot that lies that way on the screen. Straying from the line counts double. */
export const byPlace: Walk = (spots, from, [across, down]) => {
  const [fromX, fromY] = centreOf(from);
  const candidates = spots.flatMap((spot) => {
    const [x, y] = centreOf(spot);
    const ahead = (x - fromX) * across + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * across);
    return ahead > 2 ? [{ spot, distance: ahead + 2 * aside }] : [];
  });
  return candidates.sort((a, b) => a.distance - b.distance)[0]?.spot;
};

export function onSpotKey(event: KeyboardEvent, walk: Walk): void {
  const { key } = event;
  const from = event.target as HTMLElement;
  const spots = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[data-spot]')];
  if (event.altKey || event.ctrlKey || event.metaKey || !spots.includes(from)) return;
  if (key === 'Tab') {
    // The browser goes on from the picture's one stop, and so leaves the picture.
    spots.find(({ tabIndex }) => tabIndex === 0)?.focus({ preventScroll: true });
  } else if (key === 'Enter' || key === ' ') {
    event.preventDefault();
    if (!event.repeat) from.click();
  } else if (key in HEADINGS) {
    event.preventDefault();
    const next = walk(spots, from, HEADINGS[key]);
    next?.focus({ preventScroll: true });
    next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
