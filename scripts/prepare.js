// Builds dist/ for a tarball, or for an install from a git URL. It runs as both `prepare` and `prepack`.
import process from 'node:process';
import { pnpm } from './pnpm.js';

const { BEAN_GAME_IN_PNPM, npm_config_user_agent, npm_lifecycle_event } = process.env;

// For a git URL, npm runs only `prepare`. pnpm runs both, but its `prepare` also follows every install in a checkout.
const buildingEvent = npm_config_user_agent?.startsWith('pnpm/') ? 'prepack' : 'prepare';

if (npm_lifecycle_event === buildingEvent && !BEAN_GAME_IN_PNPM) {
  process.exitCode = pnpm(['install', '--frozen-lockfile']) || pnpm(['run', 'task:package']);
}
