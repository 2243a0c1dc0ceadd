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

const VERSION = '2';
/** The versions differ only in what a key covers: see keys.ts. */
const READABLE_VERSIONS = ['1', VERSION];
const WRITTEN_MARK = /^([\da-f]{8}):(\d{1,9}):(\d{1,9}):(\d{1,9}):(.*)$/;

export const fractionOf = ({ score, total }: Pick<Mark, 'score' | 'total'>): number =>
  total > 0 ? score / total : 0;

export const isDone = ({ answers, total }: Mark): boolean => total > 0 && answers >= total;

export const hasResult = ({ total }: Mark): boolean => total > 0;

export const hasWork = (mark: Mark): boolean => hasResult(mark) || mark.state !== '';

/** Elements weigh the same, since an unanswered one has not yet told its total. 100 means that nothing is wrong. */
export function percentOf(marks: readonly Mark[]): number {
  const mean = marks.reduce((sum, mark) => sum + fractionOf(mark), 0) / marks.length;
  return mean === 1 ? 100 : Math.min(99, Math.round(100 * mean));
}

/**
 * `retired` marks are those of items that the sheet no longer has, kept in case the author puts them back. They take
 * only the room that is left.
 */
export function writeProgress(
  marks: readonly Mark[],
  retired: readonly Mark[],
  mostCharacters: number,
): string {
  let text = writeWithin(marks, mostCharacters);
  for (const mark of retired) {
    const longer = `${text};${writeMark(mark, writeState(mark.state))}`;
    if (longer.length <= mostCharacters) text = longer;
  }
  return text;
}

/** If it is too long, states are given up, those of finished elements and the longest first. Scores never are. */
function writeWithin(marks: readonly Mark[], mostCharacters: number): string {
  const states = new Map(marks.map((mark) => [mark, writeState(mark.state)]));
  const text = (): string => [VERSION, ...marks.map((mark) => writeMark(mark, states.get(mark)))].join(';');
  const scoresAlone = text().length - [...states.values()].join('').length;
  // One that cannot fit even alone must not push the others out first.
  for (const [mark, state] of states) if (scoresAlone + state.length > mostCharacters) states.delete(mark);
  const leastNeeded = [...marks].sort(
    (a, b) => Number(isDone(b)) - Number(isDone(a)) || b.state.length - a.state.length,
  );
  for (const mark of leastNeeded) if (text().length > mostCharacters) states.delete(mark);
  return text();
}

function writeMark({ key, score, total, answers }: Mark, writtenState = ''): string {
  return [key, score, total, answers, writtenState].join(':');
}

function writeState(state: string): string {
  // Half of a surrogate pair cannot be encoded.
  const wellFormed = state.replace(/\p{Cs}/gu, '\ufffd');
  return encodeURIComponent(wellFormed).replaceAll('%20', '+');
}

/** Gives whatever can be read, which for another version is nothing. */
export function readProgress(text: string): Mark[] {
  const [version, ...written] = text.split(';');
  if (!READABLE_VERSIONS.includes(version)) return [];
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
