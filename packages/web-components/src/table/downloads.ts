import { BeanGameError } from '@bean-game/engine/support';
import type { RequestOf } from '@bean-game/worker/questions';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { pageSolver } from '../shared/solver-task';

/** A browser may still be reading the file well after the click. */
const KEEP_URL_MS = 60_000;

export function download(file: Blob, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `table.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** A CSV file that the worker is writing. It is given up if the element is removed. */
export class CsvDownload implements ReactiveController {
  private writing?: AbortController;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly onRefusal: (error: BeanGameError) => void,
  ) {
    host.addController(this);
  }

  get isPending(): boolean {
    return this.writing !== undefined;
  }

  async start(request: RequestOf<'csv'>): Promise<void> {
    this.writing = new AbortController();
    this.host.requestUpdate();
    try {
      download(await pageSolver.ask('csv', request, { signal: this.writing.signal }), 'csv');
    } catch (error) {
      if (error instanceof BeanGameError) this.onRefusal(error);
    }
    this.writing = undefined;
    this.host.requestUpdate();
  }

  cancel(): void {
    this.writing?.abort();
  }

  hostDisconnected(): void {
    this.cancel();
  }
}
