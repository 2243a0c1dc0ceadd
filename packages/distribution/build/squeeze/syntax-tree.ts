import {
  parse as parseScript,
  type AnyNode,
  type BlockStatement,
  type Identifier,
  type Program,
} from 'acorn';

export const parse = (code: string, sourceType: 'script' | 'module' = 'script'): Program =>
  parseScript(code, { ecmaVersion: 2022, ranges: true, sourceType });

export function childrenOf(node: AnyNode): AnyNode[] {
  const children: AnyNode[] = [];
  for (const value of Object.values(node)) {
    if (typeof value !== 'object') continue;
    for (const child of Array.isArray(value) ? value : [value]) if (child?.type) children.push(child);
  }
  return children;
}

/** Visits every node, parents first. */
export function walk(node: AnyNode, visit: (node: AnyNode) => void): void {
  visit(node);
  for (const child of childrenOf(node)) walk(child, visit);
}

export const contains = (node: AnyNode, isSought: (node: AnyNode) => boolean): boolean =>
  isSought(node) || childrenOf(node).some((child) => contains(child, isSought));

/** Whether a function may mean one thing as an arrow function, and another with the keyword. */
export const usesThisOrArguments = (node: AnyNode): boolean =>
  contains(
    node,
    (inner) => inner.type === 'ThisExpression' || (inner.type === 'Identifier' && inner.name === 'arguments'),
  );

/** The body of the function that wraps the script. Its first statement is "use strict". */
export function bodyOf(program: Program): BlockStatement {
  let body: BlockStatement | undefined;
  walk(program, (node) => {
    if (node.type === 'BlockStatement') body ??= node;
  });
  if (!body) throw new Error('The script is not wrapped in a function.');
  return body;
}

/** The name after a dot, or that of a property or a method. */
export function nameOf(node: AnyNode): string | undefined {
  if (!('computed' in node) || node.computed) return undefined;
  const key = node.type === 'MemberExpression' ? node.property : node.key;
  return key.type === 'Literal' ? String(key.value) : (key as Identifier).name;
}
