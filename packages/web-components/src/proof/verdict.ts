import type { Proof } from '@bean-game/engine';
import { isRefutation, reasonFor, type Evidence, type ProveRequest } from '@bean-game/engine/questions';
import type { BeanGameError } from '@bean-game/engine/support';
import { render } from '@bean-game/messages';
import type { ReactiveControllerHost } from 'lit';
import { unbroken } from '../explain/views';
import { SolverTask } from '../shared/solver-task';

/** The verdict on a claim. Only a claim about the losing positions has evidence, so there are two questions. */
export class Verdict {
  private readonly withEvidence: SolverTask<'proveWithEvidence'>;
  private readonly plain: SolverTask<'prove'>;
  private isAboutValues = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.withEvidence = new SolverTask(host, 'proveWithEvidence');
    this.plain = new SolverTask(host, 'prove');
  }

  ask(request: ProveRequest | undefined, isAboutValues: boolean): void {
    this.isAboutValues = isAboutValues;
    this.withEvidence.ask(isAboutValues ? undefined : request);
    this.plain.ask(isAboutValues ? request : undefined);
  }

  get task(): SolverTask<'prove'> | SolverTask<'proveWithEvidence'> {
    return this.isAboutValues ? this.plain : this.withEvidence;
  }

  get answer(): Proof | undefined {
    return this.task.answer;
  }

  get error(): BeanGameError | undefined {
    return this.task.error;
  }

  private get evidence(): Evidence | undefined {
    return this.withEvidence.answer?.evidence;
  }

  get refutation(): Extract<Evidence, { position: unknown }> | undefined {
    const { evidence } = this;
    return evidence && isRefutation(evidence) ? evidence : undefined;
  }

  /** With positions as a page writes them. */
  get reason(): string | undefined {
    const { evidence } = this;
    return evidence ? unbroken(render(reasonFor(evidence, 'shown'))) : this.answer?.reason;
  }
}
