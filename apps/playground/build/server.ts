import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** The built site. */
export const SITE = fileURLToPath(new URL('../dist', import.meta.url));

const LOOPBACK = '127.0.0.1';

export interface Served {
  /** The address of the folder, ending in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder to this machine alone, on `port` or the next free one. Port 0 is any port. */
export async function serveFolder(folder: string, port = 0, base = '/'): Promise<Served> {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    base,
    build: { outDir: folder },
    // As on a plain static host, a missing page is a 404 and there are no CORS headers.
    appType: 'mpa',
    preview: { host: LOOPBACK, port, cors: false },
  });
  const address = server.httpServer.address() as AddressInfo;
  return { url: `http://${LOOPBACK}:${address.port}${base}`, close: () => server.close() };
}
