// The script of a sheet in a SCORM package.
import { Scorecard } from '../player/scorecard';
import { Session } from '../player/scorm';
import { find } from '../shared/find';
import { ATTRIBUTES } from '../sheet/sheet';

function report(session: Session, sheet: HTMLElement, scorecard: Scorecard): void {
  const save = (): void => {
    const isSaved = session.save(scorecard.marks());
    scorecard.setNote(isSaved ? '' : 'The course did not save your last answer. Check your connection.');
  };
  scorecard.restore(session.savedMarks());
  // An element may raise its event in the middle of a change, before its state is whole.
  for (const name of ['bean-score', 'bean-change']) sheet.addEventListener(name, () => queueMicrotask(save));
  // A phone may discard a hidden page without another word.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) save();
  });
  addEventListener('pagehide', () => {
    save();
    session.finish();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
  save();
}

async function start(sheet: HTMLElement): Promise<void> {
  const tags = Array.from(sheet.children, ({ localName }) => localName).filter((tag) => tag in ATTRIBUTES);
  await Promise.all(tags.map((tag) => customElements.whenDefined(tag)));
  const scorecard = new Scorecard(sheet);
  sheet.append(scorecard.line);
  const session = Session.open();
  if (session) report(session, sheet, scorecard);
  else if (scorecard.size > 0)
    scorecard.setNote('It is not being recorded: this page was not opened from a course.');
}

void start(find('main'));
