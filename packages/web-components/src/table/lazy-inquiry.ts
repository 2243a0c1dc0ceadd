import type { QuestionName, RequestOf } from '@bean-game/worker/questions';
import { Inquiry } from '../shared/inquiry';

/** An inquiry that may be held back: it then keeps to the question it has, but starts on no other. */
export class LazyInquiry<Name extends QuestionName> extends Inquiry<Name> {
  private allowed?: string;

  askIf(mayStart: boolean, request: RequestOf<Name> | undefined): void {
    const key = JSON.stringify(request);
    if (mayStart) this.allowed = key;
    this.ask(key === this.allowed ? request : undefined);
  }
}
