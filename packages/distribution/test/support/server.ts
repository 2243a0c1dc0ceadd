import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SCRIPT } from './script';

export interface Server {
  readonly origin: string;
  /** Serves a page or a script at a path, with no charset, and gives its address. */
  put(path: string, body: string | Buffer, headers?: Record<string, string>): string;
  close(): void;
}

/** A site on loopback that holds /bean-game.js. */
export async function startServer(): Promise<Server> {
  const files = new Map<string | undefined, { body: string | Buffer; headers: Record<string, string> }>();
  const server = createServer(({ url }, response) => {
    const file = files.get(url);
    response.writeHead(file ? 200 : 404, file?.headers).end(file?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const put: Server['put'] = (path, body, headers) => {
    const type = path.endsWith('.js') ? 'text/javascript' : 'text/html';
    files.set(path, { body, headers: { 'content-type': type, ...headers } });
    return origin + path;
  };
  put('/bean-game.js', SCRIPT);
  return { origin, put, close: () => server.close().closeAllConnections() };
}
