/** A sheet outside a course, whose reader's progress is kept in their browser. */
import { checksum } from '../links/checksum';
import { readProgress, writeProgress } from './progress';
import { Scorecard } from './scorecard';

/** Shows the score, restores earlier work and saves new work. Gives a function that stops the saving. */
export function playAlone(sheet: HTMLElement): () => void {
  const scorecard = new Scorecard(sheet);
  // One element's own verdict says enough.
  if (scorecard.size > 1) sheet.append(scorecard.line);
  const questions = scorecard.marks().map((mark) => mark.key);
  const key = `bean-game progress ${checksum(JSON.stringify([document.title, questions]))}`;
  const controller = new AbortController();
  const listen = (target: EventTarget, names: readonly string[], act: () => void): void => {
    for (const name of names)
      target.addEventListener(name, act, { capture: true, signal: controller.signal });
  };

  let written = withStorage((storage) => storage.getItem(key)) ?? '';
  const saved = readProgress(written);
  scorecard.restore(saved);
  if (saved.length > 0) {
    const notice = resumedNotice(() => {
      controller.abort();
      withStorage((storage) => storage.removeItem(key));
      location.reload();
    });
    sheet.insertBefore(notice, sheet.querySelector(':scope > :not(h1)'));
  }

  // A reader who only looks stores nothing, and overwrites nothing from another tab.
  let isTouched = false;
  const save = (): void => {
    const marks = scorecard.marks();
    const text = writeProgress(marks);
    const hasWork = written !== '' || marks.some(({ state }) => state);
    if (controller.signal.aborted || !isTouched || !hasWork || text === written) return;
    written = text;
    withStorage((storage) => storage.setItem(key, text));
  };
  listen(sheet, ['click', 'keydown', 'input'], () => {
    isTouched = true;
  });
  // An element's state is whole only once its event has been dealt with.
  listen(sheet, ['bean-score', 'bean-change', 'click', 'input'], () => setTimeout(save));
  listen(window, ['pagehide', 'visibilitychange'], save);
  return () => controller.abort();
}

/** In a sandboxed frame even naming the storage throws, and it may be full. The sheet then works without it. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function resumedNotice(startAfresh: () => void): HTMLElement {
  const button = document.createElement('button');
  button.textContent = 'Start afresh';
  button.addEventListener('click', startAfresh);
  const notice = document.createElement('p');
  notice.className = 'resumed';
  notice.append('Your earlier work in this browser is restored. ', button);
  return notice;
}
