// Runs the pinned pnpm through npx, so that a machine needs nothing but Node and npm.
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import process from 'node:process';
import { URL, fileURLToPath } from 'node:url';

const root = new URL('..', import.meta.url);

/**
 * @param {string[]} args
 * @returns {number} the exit status
 */
export function pnpm(args) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  // What npm was told about its own install (global, dry run, prefix) must not reach this one.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|dry_run|prefix|local_prefix|omit|production|force)$/i.test(name),
  );
  const { status } = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1', BEAN_GAME_IN_PNPM: '1' },
  });
  return status ?? 1;
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.exitCode = pnpm(process.argv.slice(2));
}
