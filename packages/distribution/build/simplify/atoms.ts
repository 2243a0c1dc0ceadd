import type { AnyNode } from 'acorn';
import { bodyOf, walk } from '../squeeze/syntax-tree';
import type { Pass, ScriptTree } from './script-tree';

/** With fewer uses, a variable costs more than it saves. */
const OFTEN = 12;

const BUILT_IN = /^(void 0|1\/0|\d{5,}|BigInt|Number|String|Int32Array|Math\.\w+|Object\.assign)$/;

/** A value that is the same wherever it is written. */
function isAtom(tree: ScriptTree, node: AnyNode): boolean {
  const parent = tree.parentOf(node);
  if ('key' in parent && parent.key === node) return false;
  if (node.type === 'TemplateLiteral') {
    // The text in `'name' in object` is renamed with the property.
    const isPlain =
      parent.type !== 'TaggedTemplateExpression' && !('operator' in parent && parent.operator === 'in');
    return isPlain && node.quasis.length === 1 && node.end - node.start > 4;
  }
  const isExpression = /^(Identifier|Literal|(Unary|Binary|Member)Expression)$/.test(node.type);
  return isExpression && BUILT_IN.test(tree.code.slice(node.start, node.end));
}

/** Gives a variable to each text, number and built-in function that is written often. */
export const nameAtoms: Pass = (tree) => {
  const uses = new Map<string, AnyNode[]>();
  walk(tree.program, (node) => {
    if (!isAtom(tree, node)) return;
    const text = tree.code.slice(node.start, node.end);
    if (!uses.get(text)?.push(node)) uses.set(text, [node]);
  });
  const often = [...uses].filter(([, nodes]) => nodes.length >= OFTEN);
  often.forEach(([, nodes], i) => {
    // A keyword may stand hard against a quote.
    const gap = (at: number): string => (/\w/.test(tree.code[at]) ? ' ' : '');
    for (const node of nodes) tree.replace(node, () => `${gap(node.start - 1)}atom${i}${gap(node.end)}`);
  });
  const [strict] = bodyOf(tree.program).body;
  tree.replace(strict, () => `"use strict";${often.map(([text], i) => `var atom${i}=${text};`).join('')}`);
};
