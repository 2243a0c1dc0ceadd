import { runInNewContext } from 'node:vm';

/** A script of the shape that the build's passes take. */
export const wrap = (body: string): string => `(function script(){"use strict";${body}})();`;

/** What a script passes to `log`. It also has the globals `e` and `t`, which are the renamer's favourite names. */
export function logOf(code: string): string[] {
  const logged: string[] = [];
  const log = (...values: unknown[]): number => logged.push(JSON.stringify(values));
  runInNewContext(code, { log, e: 'global e', t: 'global t' });
  if (logged.length === 0) throw new Error('The script logged nothing, so it shows nothing.');
  return logged;
}
