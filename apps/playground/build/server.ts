import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The built site. */
export const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const LOOPBACK = '127.0.0.1';
const PORTS_TO_TRY = 100;
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export interface Served {
  /** The address of the folder, ending in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder to this machine alone, on `port` or the next free one. Port 0 is any port. */
export async function serveFolder(folder: string, port = 0, base = '/'): Promise<Served> {
  const server = createServer((request, response) => {
    load(folder, base, request.url ?? '/').then(
      ({ type, body }) =>
        response.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body),
      () => response.writeHead(404, { 'content-type': 'text/plain' }).end('There is no such page.\n'),
    );
  });
  await listen(server, port);
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

async function load(folder: string, base: string, url: string): Promise<{ type: string; body: Buffer }> {
  const wanted = decodeURIComponent(url.replace(/\?.*/, '')).replace(/\/$/, '/index.html');
  const file = path.join(folder, wanted.slice(base.length));
  if (!wanted.startsWith(base) || !file.startsWith(path.join(folder, path.sep))) {
    throw new Error('The path is outside the site.');
  }
  return { type: TYPES[path.extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}

async function listen(server: Server, first: number): Promise<void> {
  for (let port = first; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE' || port >= first + PORTS_TO_TRY) throw error;
    }
  }
}
