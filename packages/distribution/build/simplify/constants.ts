import type { AnyNode, Identifier, MemberExpression, ObjectExpression } from 'acorn';
import type { Pass, ScriptTree, Variable } from './script-tree';

/** The minifier drops what is left of the declaration. */
function replaceReads(tree: ScriptTree, { declaration, reads }: Variable, text: () => string): void {
  for (const read of reads) tree.replace(read, text);
  const parent = tree.parentOf(declaration);
  tree.replace(parent, () => (parent.type === 'VariableDeclarator' ? `${declaration.name}=0` : ''));
}

/** After `const say = words`, writes `words` for `say`. */
export const removeAliases: Pass = (tree) => {
  for (const variable of tree.variables) {
    const value = tree.valueOf(variable);
    if (value && tree.variableAt(value)?.isConstant) replaceReads(tree, variable, () => tree.print(value));
  }
};

/** A constant object whose properties are only ever read by name, such as a dictionary, becomes a variable for each. */
export const splitObjects: Pass = (tree) => {
  for (const variable of tree.variables.filter(({ isOuter }) => isOuter)) {
    const object = tree.valueOf(variable);
    const values = object?.type === 'ObjectExpression' && plainValues(object);
    if (!values) continue;
    const uses = variable.reads.map((read) => tree.parentOf(read));
    if (!uses.every((use) => isPlainRead(tree, use, values))) continue;
    const nameFor = (key: string): string => `${variable.declaration.name}_${key}`;
    for (const use of uses) tree.replace(use, () => nameFor((use.property as Identifier).name));
    tree.replace(tree.parentOf(object), () =>
      [...values].map(([key, value]) => `${nameFor(key)}=${tree.print(value)}`).join(),
    );
  }
};

function plainValues({ properties }: ObjectExpression): Map<string, AnyNode> | undefined {
  const values = new Map<string, AnyNode>();
  for (const each of properties) {
    if (
      each.type === 'Property' &&
      !each.computed &&
      each.key.type === 'Identifier' &&
      each.value.type !== 'FunctionExpression'
    )
      values.set(each.key.name, each.value);
  }
  return values.size > 0 && values.size === properties.length ? values : undefined;
}

function isPlainRead(
  tree: ScriptTree,
  use: AnyNode,
  values: ReadonlyMap<string, AnyNode>,
): use is MemberExpression {
  if (use.type !== 'MemberExpression' || use.computed || tree.isWritten(use)) return false;
  const value = values.get((use.property as Identifier).name);
  const parent = tree.parentOf(use);
  // Only an arrow function is sure not to need the object as its `this`.
  const isCalled = 'callee' in parent && parent.callee === use;
  return value !== undefined && (!isCalled || value.type === 'ArrowFunctionExpression');
}

/** Writes numbers where they are used, and so too text and functions that are used once. */
export const inlineConstants: Pass = (tree) => {
  for (const variable of tree.variables.filter(({ isOuter, isConstant }) => isOuter && isConstant)) {
    const parent = tree.parentOf(variable.declaration);
    const value = parent.type === 'FunctionDeclaration' ? parent : tree.valueOf(variable);
    if (value && isWorthInlining(tree, value, variable.reads))
      replaceReads(tree, variable, () => `(${value === parent ? tree.printOwn(value) : tree.print(value)})`);
  }
};

function isWorthInlining(tree: ScriptTree, value: AnyNode, reads: readonly Identifier[]): boolean {
  if (value.type === 'Literal' && /number|bigint/.test(typeof value.value)) return true;
  const [read, another] = reads;
  if (!read || another) return false;
  // With these flags a pattern remembers its place.
  if (value.type === 'Literal') return !/[gy]/.test(value.regex?.flags ?? '');
  const isRecursive = value.start < read.start && read.end <= value.end;
  const isInCall = tree.parentOf(read).type === 'CallExpression';
  return value.type.includes('Function') && isInCall && !isRecursive && !tree.isInLoop(read);
}
