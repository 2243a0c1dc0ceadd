import { range } from '@bean-game/engine/support';
import { expect, it } from 'vitest';
import { heatColour, heatInk, heatOf, type ValueStyle } from './values';

/** WCAG's relative luminance of a colour written as `#rrggbb`. */
function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const channel = parseInt(colour.slice(at, at + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

it('writes every value in ink with a contrast of at least 4.5', () => {
  const letters = { winning: 'W', losing: 'L', draw: 'D' };
  const style: ValueStyle = { show: 'grundy', misere: false, largest: 1000, letters };
  for (const value of range(style.largest)) {
    const heat = heatOf(style, value + 1)!;
    const ground = luminance(heatColour(heat)) + 0.05;
    const contrast = heatInk(heat) === '#fff' ? 1.05 / ground : ground / 0.05;
    expect(contrast, `at heat ${heat}`).toBeGreaterThanOrEqual(4.5);
  }
});
