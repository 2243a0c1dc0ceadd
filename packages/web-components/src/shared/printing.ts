import { begin, type Question, type QuestionOptions } from '@bean-game/engine/questions';
import { BeanGameError, Cache, drain, LIMITS, until } from '@bean-game/engine/support';
import { QUESTIONS, type AnswerOf, type QuestionName, type RequestOf } from '@bean-game/worker/questions';
import type { ReactiveController, ReactiveElement } from 'lit';

/** How long one element may hold up the print dialog. */
const MOST_SECONDS = 3;

/** A browser lays out its printed pages without waiting for a worker, so what they need is solved on the page's thread. */
export class PrintSolver {
  private readonly cache = new Cache(LIMITS.memory);
  private readonly start = performance.now();
  private readonly elapsed = (): number => (performance.now() - this.start) / 1000;

  /** `undefined` if time runs out, or if the question is refused. The worker then answers as usual. */
  solve<Name extends QuestionName>(name: Name, request: RequestOf<Name>): AnswerOf<Name> | undefined {
    const question = QUESTIONS[name] as unknown as Question<QuestionOptions, AnswerOf<Name>>;
    try {
      const work = begin(question, request, this.cache, this.elapsed);
      return drain(until(work, () => this.elapsed() > MOST_SECONDS));
    } catch (error) {
      if (error instanceof BeanGameError) return undefined;
      throw error;
    }
  }
}

/** Tells an element when its page starts and stops being printed. */
export class Printing implements ReactiveController {
  /** Present only while the page is being printed. */
  solver?: PrintSolver;
  private listening?: AbortController;

  /** `redraw` must finish before it returns. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly redraw: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const view = this.host.ownerDocument.defaultView;
    view?.addEventListener('beforeprint', () => this.turn(true), { signal });
    view?.addEventListener('afterprint', () => this.turn(false), { signal });
    // Tools that make a PDF may only switch the medium.
    view?.matchMedia('print').addEventListener('change', ({ matches }) => this.turn(matches), { signal });
  }

  hostDisconnected(): void {
    this.listening?.abort();
    this.solver = undefined;
  }

  private turn(isOn: boolean): void {
    if (isOn === (this.solver !== undefined)) return;
    this.solver = isOn ? new PrintSolver() : undefined;
    this.redraw();
  }
}
