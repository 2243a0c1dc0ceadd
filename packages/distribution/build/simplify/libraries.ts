import type { AnyNode } from 'acorn';
import { ELEMENTS, tagFor } from '../properties/tags';
import { nameOf, walk } from '../squeeze/syntax-tree';
import type { Pass } from './script-tree';

/**
 * Properties that a library never uses as text, by their tags. Each must be only on objects whose other names are
 * kept or have the same tag. The libraries' versions are pinned: read these again when one changes.
 */
const PRIVATE: readonly (readonly [names: RegExp, tag: string])[] = [
  // The elements' base class.
  [
    /^(addController|createProperty|properties|propertyNames|renderRoot|styles|updated|willUpdate)$/,
    ELEMENTS,
  ],
  // Lit's templates. It looks for its `_$lit` marks on any value.
  [
    /^(_\$(?!lit).*|creationScope|ctor|element|endNode|options|parts|renderBefore|setConnected|startNode|strings)$/,
    tagFor(1001, true),
  ],
  // Comlink, and pure-rand.
  [/^(argumentList|canHandle|deserialize|isError|serialize)$/, tagFor(1002, true)],
  [/^(clone|getState|jump|s[01][01])$/, tagFor(1003, true)],
];
/** Where a copy of Lit meets the page's other copies, and polyfills for browsers that could not run the script anyway. */
const HOOKS = /^litHtml(PolyfillSupport|Versions)$/;

/** Makes the script's libraries its own: no other code sees their properties, and they call no one else's hooks. */
export const sealLibraries: Pass = (tree) => {
  walk(tree.program, (node) => {
    const name = nameOf(node) ?? '';
    const tag = PRIVATE.find(([names]) => names.test(name))?.[1];
    if (node.type === 'MemberExpression' && HOOKS.test(name)) {
      // `(globalThis.litHtmlVersions ??= []).push(version)`
      const unused: AnyNode = name.endsWith('Versions')
        ? tree.parentOf(tree.parentOf(tree.parentOf(node)))
        : node;
      tree.replace(unused, () => '(void 0)');
    } else if (tag) {
      const key = node.type === 'MemberExpression' ? node.property : 'key' in node ? node.key : node;
      tree.replace(key, () => name + tag);
    }
  });
};
