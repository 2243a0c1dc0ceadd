/** A position as people write it: `(19, 20)`, or `21` for one heap. It reads back as the same position. */
export function shownPosition(canonical: string): string {
  const part = (heaps: string): string => (heaps.includes(' ') ? `(${heaps.replaceAll(' ', ', ')})` : heaps);
  const shown = canonical.slice(0, 300).split(' + ').map(part).join(' + ');
  return shown.length > 160 ? `${shown.slice(0, 157)}…` : shown;
}
