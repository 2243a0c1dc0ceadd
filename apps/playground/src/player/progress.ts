/** A reader's progress on a sheet, and its text for `cmi.suspend_data`. The format is in docs/playground.md. */

/** One scored element. */
export interface Mark {
  /** A checksum of what the element asks, so that an author's edits elsewhere lose nothing. */
  readonly key: string;
  /** The best result so far; 0 of 0 before the first. */
  readonly score: number;
  readonly total: number;
  /** How many of the `total` answers have been given in one attempt, rightly or not. */
  readonly answers: number;
  /** The element's own `state`. */
  readonly state: string;
}

const VERSION = '1';
const MOST_CHARACTERS = 4096;
const WRITTEN_MARK = /^([\da-f]{8}):(\d{1,9}):(\d{1,9}):(\d{1,9}):(.*)$/;

export const fractionOf = ({ score, total }: Pick<Mark, 'score' | 'total'>): number =>
  total > 0 ? score / total : 0;

export const isDone = ({ answers, total }: Mark): boolean => total > 0 && answers >= total;

/** Elements weigh the same, since an unanswered one has not yet told its total. 100 means that nothing is wrong. */
export function percentOf(marks: readonly Mark[]): number {
  const mean = marks.reduce((sum, mark) => sum + fractionOf(mark), 0) / marks.length;
  return mean === 1 ? 100 : Math.min(99, Math.round(100 * mean));
}

/** If it is too long, states are given up, those of finished elements and the longest first. Scores never are. */
export function writeProgress(marks: readonly Mark[]): string {
  const states = new Map(marks.map((mark) => [mark, encodeURIComponent(mark.state).replaceAll('%20', '+')]));
  const write = (mark: Mark): string =>
    [mark.key, mark.score, mark.total, mark.answers, states.get(mark)].join(':');
  const text = (): string => [VERSION, ...marks.map(write)].join(';');
  const scoresAlone = text().length - [...states.values()].join('').length;
  // One that cannot fit even alone must not push the others out first.
  for (const [mark, state] of states) if (scoresAlone + state.length > MOST_CHARACTERS) states.delete(mark);
  const leastNeeded = marks.toSorted(
    (a, b) => Number(isDone(b)) - Number(isDone(a)) || b.state.length - a.state.length,
  );
  for (const mark of leastNeeded) if (text().length > MOST_CHARACTERS) states.delete(mark);
  return text();
}

/** Gives whatever can be read, which for another version is nothing. */
export function readProgress(text: string): Mark[] {
  const [version, ...written] = text.split(';');
  if (version !== VERSION) return [];
  return written.flatMap((each) => {
    const [, key, score, total, answers, state] = WRITTEN_MARK.exec(each) ?? [];
    if (!key || Number(score) > Number(total)) return [];
    return {
      key,
      score: Number(score),
      total: Number(total),
      answers: Number(answers),
      state: readState(state),
    };
  });
}

function readState(written: string): string {
  try {
    return decodeURIComponent(written.replaceAll('+', ' '));
  } catch {
    return '';
  }
}
