import type { AnyNode } from 'acorn';
import { SHARED } from '../squeeze/symbols';
import { nameOf, walk } from '../squeeze/syntax-tree';
import type { Pass } from './script-tree';

/**
 * Properties that Lit, its stand-in, Comlink and pure-rand use only among their own code and ours, and never as text. Lit also marks
 * its private ones with `_$`. The libraries' versions are pinned; read this list again when one changes.
 */
const PRIVATE = new Set(
  `addController createProperty hostConnected hostDisconnected noAccessor properties propertyNames
  render renderRoot styles update updated willUpdate
  creationScope ctor element endNode options parts renderBefore setConnected startNode strings
  argumentList canHandle deserialize isError serialize
  clone getState jump s00 s01 s10 s11`.split(/\s+/),
);
/** Where a copy of Lit meets the page's other copies, and polyfills for browsers that could not run the script anyway. */
const HOOKS = /^litHtml(PolyfillSupport|Versions)$/;

/** Makes the script's libraries its own: no other code sees their properties, and they call no one else's hooks. */
export const sealLibraries: Pass = (tree) => {
  walk(tree.program, (node) => {
    const name = nameOf(node) ?? '';
    if (node.type === 'MemberExpression' && HOOKS.test(name)) {
      // `(globalThis.litHtmlVersions ??= []).push(version)`
      const unused: AnyNode = name.endsWith('Versions')
        ? tree.parentOf(tree.parentOf(tree.parentOf(node)))
        : node;
      tree.replace(unused, () => '(void 0)');
    } else if (PRIVATE.has(name) || name.startsWith('_$')) {
      const key = node.type === 'MemberExpression' ? node.property : 'key' in node ? node.key : node;
      tree.replace(key, () => name + SHARED);
    }
  });
};
