import MagicString from 'magic-string';
import { parse, walk } from './squeeze/syntax-tree';

/**
 * How each part of Comlink starts that serves what the worker never does: read, set or construct through a proxy, send
 * one, release one, or limit origins. A bundler cannot tell, since messages choose among them.
 */
const UNUSED = [
  ...['GET', 'SET', 'CONSTRUCT', 'ENDPOINT', 'RELEASE'].map((type) => `case "${type}"`),
  'if (type === "RELEASE"',
  'if (!isAllowedOrigin(',
  'if (prop === releaseProxy)',
  'if (prop === "then")',
  'if (last === createEndpoint)',
  'if (last === "bind")',
  'set(_target,',
  'construct(_target,',
  '["proxy", proxyTransferHandler]',
  'const proxyFinalizers =',
  'registerProxy(proxy, ep);',
  'throwIfProxyReleased(isProxyReleased);',
];

/** Comlink's module, with only what it takes to call a method and hear its result or its error. */
export function trimComlink(source: string): string {
  const trimmed = new MagicString(source);
  const missing = new Set(UNUSED);
  walk(parse(source, 'module'), ({ type, start, end }) => {
    const found = UNUSED.find((text) => type !== 'Program' && source.startsWith(text, start));
    if (!found) return;
    missing.delete(found);
    trimmed.remove(start, source[end] === ',' ? end + 1 : end);
  });
  if (missing.size > 0) throw new Error(`Comlink has changed, and no longer has: ${[...missing].join('  ')}`);
  return trimmed.toString();
}
