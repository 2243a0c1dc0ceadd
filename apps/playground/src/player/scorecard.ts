import type { BeanEventMap } from '@bean-game/web-components';
import { checksum } from '../links/checksum';
import { isScored } from '../sheet/sheet';
import { fractionOf, isDone, percentOf, type Mark } from './progress';

type Scored = Element & { state?: string };
type Score = BeanEventMap['bean-score']['detail'];

/** The marks of the scored elements in a sheet, and the line under it that shows them. */
export class Scorecard {
  readonly line = document.createElement('p');
  private readonly byElement = new Map<Scored, Mark>();
  private note = '';

  constructor(sheet: HTMLElement) {
    for (const element of Array.from(sheet.children)) {
      if (!isScored(element.localName, (name) => element.getAttribute(name))) continue;
      this.byElement.set(element, { key: keyOf(element), score: 0, total: 0, answers: 0, state: '' });
      element.addEventListener('bean-score', (event) => this.record(element, (event as CustomEvent).detail));
    }
    this.line.className = 'score';
    this.line.setAttribute('role', 'status');
    this.draw();
  }

  get size(): number {
    return this.byElement.size;
  }

  marks(): Mark[] {
    return [...this.byElement].map(([element, mark]) => ({ ...mark, state: element.state ?? '' }));
  }

  /** Equal elements take their marks in order. */
  restore(saved: readonly Mark[]): void {
    const unused = [...saved];
    for (const [element, { key }] of this.byElement) {
      const index = unused.findIndex((mark) => mark.key === key);
      if (index < 0) continue;
      const [mark] = unused.splice(index, 1);
      this.byElement.set(element, mark);
      if (mark.state) element.state = mark.state;
    }
    this.draw();
  }

  /** Says what has become of the score. */
  setNote(note: string): void {
    this.note = note;
    this.draw();
  }

  private record(element: Scored, latest: Score): void {
    const mark = this.byElement.get(element) as Mark;
    const { score, total } = fractionOf(latest) >= fractionOf(mark) ? latest : mark;
    const answers = Math.max(mark.answers, answersIn(element));
    this.byElement.set(element, { ...mark, score, total, answers });
    this.draw();
  }

  private draw(): void {
    const marks = [...this.byElement.values()];
    const done = marks.filter(isDone).length;
    const score = marks.length
      ? `Score: ${percentOf(marks)}%, with ${done} of ${marks.length} finished.`
      : '';
    const text = `${score} ${this.note}`.trim();
    if (this.line.textContent !== text) this.line.textContent = text;
  }
}

/** How far the present attempt has got, once it has a score. Counting events would add attempts together. */
function answersIn({ localName, state = '' }: Scored): number {
  if (localName === 'bean-table') return state.replaceAll('-', '').length;
  if (localName === 'bean-quiz') return state.slice(state.indexOf(':') + 1).length;
  return 1;
}

/** Ids are left out, since they change with any edit to the sheet. A follower asks about its board's game. */
function keyOf(element: Element): string {
  const describe = (each: Element): unknown[] => [
    each.localName,
    ...each
      .getAttributeNames()
      .filter((name) => name !== 'id' && name !== 'for')
      .sort()
      .map((name) => [name, each.getAttribute(name)]),
  ];
  const board = document.getElementById(element.getAttribute('for') ?? '');
  const asked = board ? [element, board] : [element];
  return checksum(JSON.stringify(asked.map(describe)));
}
