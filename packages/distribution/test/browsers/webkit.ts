import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { vi } from 'vitest';
import { findCommand, type Driver } from './driver';

const PACKAGES = 'webkit2gtk-driver xvfb xauth';
/** WebDriver's code for the key. */
const ENTER = '\uE007';

/** WebKitGTK, spoken to in plain WebDriver. It has no headless mode, so it gets a virtual screen. */
export async function startWebKit(): Promise<Driver> {
  const [driver, xvfb] = ['WebKitWebDriver', 'xvfb-run', 'xauth'].map((name) =>
    findCommand([name], PACKAGES),
  );
  const port = await freePort();
  const { pid } = spawn(xvfb, ['--auto-servernum', driver, '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  // The screen, the driver and the browser are one process group.
  const stop = (): void => void (pid && process.kill(-pid));

  async function send<T>(method: string, route: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 60_000, interval: 200 });
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
    const { sessionId } = await send<{ sessionId: string }>('POST', '/session', { capabilities });
    const session = `/session/${sessionId}`;
    return {
      visit: (url) => send('POST', `${session}/url`, { url }),
      evaluate: (script) =>
        send('POST', `${session}/execute/sync`, { script: `return (${script})()`, args: [] }),
      enter(text) {
        const actions = [...text, ENTER].flatMap((value) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value })),
        );
        return send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      close: () => send<undefined>('DELETE', session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
