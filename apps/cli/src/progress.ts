const WIDTH = 30;
let isShown = false;

/** Draws on stderr, and only on a terminal. */
export function showProgress(fraction: number | undefined, seconds: number): void {
  if (!process.stderr.isTTY) return;
  const filled = Math.round((fraction ?? 0) * WIDTH);
  const bar =
    fraction === undefined
      ? 'Working'
      : `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${Math.floor(fraction * 100)}%`;
  process.stderr.write(`\r${bar}  ${seconds.toFixed(1)} s  (Ctrl-C stops)\x1b[K`);
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}
