import type { AnyNode, ObjectPattern } from 'acorn';
import { isShared, tagOf } from '../properties/tags';
import { contains, nameOf, walk } from '../squeeze/syntax-tree';
import type { Pass, ScriptTree, Variable } from './script-tree';

const isOursAlone = (name: string): boolean => tagOf(name) !== undefined && !isShared(name);

/** What the script does with each name. A property is `changed` if it may differ from one read to the next. */
function usesOfProperties(tree: ScriptTree): Record<'read' | 'written' | 'changed', Set<string>> {
  const [read, written, assigned, changed] = Array.from({ length: 4 }, () => new Set<string>());
  walk(tree.program, (node) => {
    const name = nameOf(node);
    if (node.type === 'Literal') read.add(String(node.value));
    if (!name) return;
    if (node.type === 'MemberExpression') {
      read.add(name);
      if (!tree.isWritten(node)) return;
      if (assigned.has(name) || !isInConstructor(tree, node)) changed.add(name);
      assigned.add(name);
      written.add(name);
    } else (tree.parentOf(node).type === 'ObjectPattern' ? read : written).add(name);
    if ('kind' in node && node.kind === 'get') changed.add(name);
  });
  return { read, written, changed };
}

/** `this.name = value`, directly in a constructor. */
function isInConstructor(tree: ScriptTree, member: AnyNode): boolean {
  const assignment = tree.parentOf(member);
  let node = tree.parentOf(assignment);
  while (/^(Sequence|ExpressionStatement|Block|FunctionExpression)/.test(node.type))
    node = tree.parentOf(node);
  const isOnThis = member.type === 'MemberExpression' && member.object.type === 'ThisExpression';
  return isOnThis && node.type === 'MethodDefinition' && node.kind === 'constructor';
}

/** Drops private properties that the script never reads. One that it reads and never sets shows a clan that was missed. */
export const removeUnread: Pass = (tree) => {
  const { read, written } = usesOfProperties(tree);
  const unset = [...read].filter((name) => isOursAlone(name) && !written.has(name));
  if (unset.length > 0)
    throw new Error(`The script reads ${unset.join(', ')} but never sets it. Was its type lost on the way?`);
  const isUnread = (node: AnyNode, name = nameOf(node) ?? ''): boolean =>
    Boolean(tagOf(name)) && !read.has(name);
  walk(tree.program, (node) => {
    if (node.type === 'MethodDefinition' && isUnread(node)) tree.replace(node, () => '');
    if (node.type !== 'ObjectExpression') return;
    const kept = node.properties.filter(
      (each) => !(isUnread(each) && 'value' in each && hasNoEffect(each.value)),
    );
    tree.replace(node, () => `{${kept.map((each) => tree.print(each))}}`);
  });
};

const hasNoEffect = (value: AnyNode): boolean =>
  !contains(value, ({ type }) => /Call|New|Tagged|Assignment|Update|Yield|Await/.test(type));

/** After `const { name } = object`, writes `object.name`, if that never changes. Deflate then has more to repeat. */
export const removePatterns: Pass = (tree) => {
  const { changed } = usesOfProperties(tree);
  const isSteady = (name = ''): boolean => isOursAlone(name) && !changed.has(name);

  /** The variables of a pattern that can go, each with the name of its property. */
  function needless({ properties }: ObjectPattern): Map<AnyNode, [Variable, string]> {
    const found = new Map<AnyNode, [Variable, string]>();
    for (const property of properties) {
      const [variable, name] = [
        property.type === 'Property' && tree.variableAt(property.value),
        nameOf(property),
      ];
      if (!variable || !name || !variable.isConstant || !isSteady(name)) continue;
      if (!variable.reads.some((read) => tree.isInLoop(read))) found.set(property, [variable, name]);
    }
    return found;
  }

  walk(tree.program, (pattern) => {
    if (pattern.type !== 'ObjectPattern') return;
    const parent = tree.parentOf(pattern);
    if (parent.type !== 'VariableDeclarator' && !('params' in parent)) return;
    const going = needless(pattern);
    const staying = pattern.properties.filter((property) => !going.has(property));
    const source = parent.type === 'VariableDeclarator' ? parent.init : undefined;
    const isNamed = source && tree.variableAt(source)?.isConstant;
    if (staying.some(({ type }) => type === 'RestElement') || (staying.length > 0 && !isNamed)) return;
    const own = `object${pattern.start}`;
    for (const [{ reads }, name] of going.values())
      for (const read of reads) tree.replace(read, () => `${isNamed ? tree.print(source) : own}.${name}`);
    tree.replace(pattern, () =>
      staying.length > 0 ? `{${staying.map((each) => tree.print(each))}}` : ` ${own} `,
    );
  });
};
