import type { Endpoint } from 'comlink';
import type * as threads from 'node:worker_threads';

/** Node's threads, reached with no import so that bundlers for the browser have nothing to resolve. */
export function nodeThreads(): typeof threads | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

/** Listeners last as long as the thread, so none is ever removed. */
export function nodeEndpoint(port: threads.Worker | threads.MessagePort): Endpoint {
  return {
    postMessage: (message, transfer) => port.postMessage(message, transfer as threads.TransferListItem[]),
    addEventListener: (_, listener) => {
      port.on('message', (data) => (listener as EventListener)({ data } as MessageEvent));
    },
    removeEventListener: () => undefined,
  };
}
