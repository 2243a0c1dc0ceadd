import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium } from 'playwright';

/** The shell comes first: it has no window to draw, and so opens a page in half the time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

function installed(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [process.env.CHROME_BIN ?? '', ...onPath, ...APPLICATIONS, chromium.executablePath()].find(
    existsSync,
  );
}

/** Runs an installer, and then looks again. */
function after(command: string, ...args: string[]): string | undefined {
  spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  return installed();
}

/** The path of a Chrome, Chromium or Edge, which is installed first if there is none. */
export function findChromium(): string {
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const playwright = path.join(
    path.dirname(createRequire(import.meta.url).resolve('playwright/package.json')),
    'cli.js',
  );
  const found =
    installed() ??
    (mayUseApt
      ? after('sh', '-c', 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell')
      : undefined) ??
    after(process.execPath, playwright, 'install', 'chromium');
  if (found) return found;
  throw new Error(
    'The tests need a browser. Install Chrome, Chromium or Edge, or set CHROME_BIN to the path of one.',
  );
}
