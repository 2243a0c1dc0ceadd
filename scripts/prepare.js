// npm runs this for `npm pack` and for an install from a git URL, which both need dist/.
import process from 'node:process';
import { pnpm } from './pnpm.js';

// pnpm runs `prepare` after each of its own installs, including the one started here.
const nested = process.env.BEAN_GAME_IN_PNPM || process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!nested) process.exitCode = pnpm(['install', '--frozen-lockfile']) || pnpm(['run', 'task:package']);
