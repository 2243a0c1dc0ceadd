import { earlierKeysOf, keyOf, version1KeyOf } from './keys';
import { fractionOf, type Mark } from './progress';

type Result = Pick<Mark, 'score' | 'total'>;

/** The events by which a reader works on an element. */
export const TOUCHES = ['click', 'keydown', 'input', 'bean-score'];

/** A scored element, and its reader's best result on it. */
export class ScoredItem {
  readonly key: string;
  readonly version1Key: string;
  readonly earlierKeys: readonly string[];
  private best: Result = { score: 0, total: 0 };
  private answers = 0;
  /** The state in the saved progress, when this page last read or wrote it. At first, the state of no work. */
  private savedState: string;
  /** Whether the reader has worked on it since then. */
  private isTouched = false;

  constructor(private readonly element: Element & { state?: string }) {
    this.savedState = this.state;
    this.key = keyOf(element);
    this.version1Key = version1KeyOf(element);
    this.earlierKeys = earlierKeysOf(element);
    const touch = (): void => {
      this.isTouched = true;
    };
    for (const name of TOUCHES) element.addEventListener(name, touch, { capture: true });
    element.addEventListener('bean-score', (event) => {
      this.keepBest((event as CustomEvent<Result>).detail, this.answersIn(this.state));
    });
  }

  get mark(): Mark {
    return { key: this.key, ...this.best, answers: this.answers, state: this.state };
  }

  private get state(): string {
    return this.element.state ?? '';
  }

  keepBest({ score, total }: Result, answers: number): void {
    if (total > 0 && fractionOf({ score, total }) >= fractionOf(this.best)) this.best = { score, total };
    this.answers = Math.max(this.answers, answers);
  }

  /** Shows work that was done elsewhere. If the reader has also worked here, the attempt that got further stays. */
  resume(state: string): void {
    if (state === this.savedState) return;
    const hasChangedHere = this.isTouched && this.state !== this.savedState;
    this.savedState = state;
    if (hasChangedHere && this.answersIn(this.state) >= this.answersIn(state)) return;
    this.element.state = state;
  }

  noteSaved(): void {
    this.savedState = this.state;
    this.isTouched = false;
  }

  /** How far an attempt has got, once it has a score. Counting events would add attempts together. */
  private answersIn(state: string): number {
    if (this.element.localName === 'bean-table') return state.replaceAll('-', '').length;
    if (this.element.localName === 'bean-quiz') return state.slice(state.indexOf(':') + 1).length;
    return 1;
  }
}
