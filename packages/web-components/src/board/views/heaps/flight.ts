/** Flies each arriving piece in from the one that crosses over to make it. */
export function flyPieces(root: ParentNode): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const sources = root.querySelectorAll('[data-fate="crossing"]');
  root.querySelectorAll<HTMLElement>('[data-fate="arriving"]').forEach((piece, index) => {
    for (const earlier of piece.getAnimations()) earlier.cancel();
    const to = piece.getBoundingClientRect();
    const from = sources[index]?.getBoundingClientRect() ?? to;
    const scale = to.width / piece.offsetWidth || 1;
    piece.animate(
      { translate: [`${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`, '0 0'] },
      { duration: 450, delay: Math.min(index * 25, 250), easing: 'ease-in-out', fill: 'backwards' },
    );
  });
}
