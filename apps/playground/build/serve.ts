// Serves the built site until it is stopped.
import { existsSync } from 'node:fs';
import { serveFolder, SITE } from './server';

const USUAL_PORT = '8019';

async function start(port: string): Promise<string> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`PORT must be a number from 0 to 65535, not "${port}".`);
  }
  if (!existsSync(SITE)) throw new Error('The playground is not built yet. Run "npm run build" first.');
  return (await serveFolder(SITE, Number(port))).url;
}

try {
  const url = await start(process.env.PORT || USUAL_PORT);
  console.log(`The playground is at ${url}\nPress Ctrl+C to stop.`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
