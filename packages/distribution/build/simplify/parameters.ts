import type { AnyNode } from 'acorn';
import { usesThisOrArguments, walk } from '../squeeze/syntax-tree';
import type { Pass } from './script-tree';

/** A function that is called where it is written can see the caller's constants, so they need not be passed to it. */
export const removeParameters: Pass = (tree) => {
  walk(tree.program, (call) => {
    if (call.type !== 'CallExpression') return;
    const { callee, arguments: given } = call;
    if (callee.type !== 'FunctionExpression' && callee.type !== 'ArrowFunctionExpression') return;
    const { params, body, generator } = callee;
    if (callee.async || tree.variableAt(callee.id)?.reads.length || usesThisOrArguments(callee)) return;
    if ([...given, ...params].some(({ type }) => type === 'SpreadElement' || type === 'RestElement')) return;
    const isSeen = params.map((parameter, i) => {
      const variable = tree.variableAt(parameter);
      const reads =
        variable?.isConstant && tree.variableAt(given[i])?.isConstant ? variable.reads : undefined;
      if (!reads || (!generator && reads.some((read) => tree.isInLoop(read)))) return false;
      for (const read of reads) tree.replace(read, () => tree.print(given[i]));
      return true;
    });
    const rest = (nodes: readonly AnyNode[]): string =>
      `(${nodes.filter((_, i) => !isSeen[i]).map((node) => tree.print(node))})`;
    tree.replace(call, () => {
      const text = body.type === 'BlockStatement' ? tree.print(body) : `(${tree.print(body)})`;
      return `(${generator ? `function*${rest(params)}` : `${rest(params)}=>`}${text})${rest(given)}`;
    });
  });
};
