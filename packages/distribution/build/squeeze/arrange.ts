import type { AnyNode, BlockStatement, Expression, FunctionDeclaration, Statement } from 'acorn';
import { gatherKin } from './gather-kin';
import { variablesOf } from './symbols';
import { bodyOf, parse, usesThisOrArguments } from './syntax-tree';

/** A statement of the wrapping function, or one variable of a `var` statement. */
interface Item {
  readonly node: AnyNode;
  readonly text: string;
  readonly isVariable: boolean;
  /** Evaluating it reads nothing and changes nothing. */
  readonly isInert: boolean;
  /** The items that must come before it. */
  readonly needs: Set<Item>;
}

/**
 * Writes the script's functions as variables, and moves them near to those that they resemble, since deflate only finds
 * repeats within 32 kB and writes near ones in fewer bits. Only inert items move: the others keep their order, and each
 * comes after every inert item that it could reach by any chain of references.
 */
export function arrange(code: string): string {
  const program = parse(code);
  const body = bodyOf(program);
  const variables = variablesOf(program).variables.filter(({ isOuter }) => isOuter);
  const declarations = new Set(variables.map(({ places }) => places[0]));
  const items = body.body.slice(1).flatMap((statement) => itemsOf(statement, code, declarations));
  const uses = new Map(items.map((item) => [item, new Set<Item>()]));
  const itemAt = (place: number): Item | undefined => items.findLast(({ node }) => node.start <= place);
  for (const { places } of variables) {
    const declared = itemAt(places[0]);
    if (declared) for (const place of places) uses.get(itemAt(place) as Item)?.add(declared);
  }
  const order = new Set<Item>();
  let previous: Item | undefined;
  for (const item of items) {
    if (!item.isInert) {
      const reached = new Set([item]);
      for (const each of reached) uses.get(each)?.forEach((used) => reached.add(used));
      for (const each of items) if (each.isInert && reached.has(each)) item.needs.add(each);
      item.needs.forEach((needed) => order.add(needed));
      if (previous) item.needs.add(previous);
      previous = item;
    }
    order.add(item);
  }
  const arranged = gatherKin([...order], (first, second) => second.needs.has(first));
  const text = arranged.map(({ text, isVariable }, i) =>
    isVariable
      ? `${arranged[i - 1]?.isVariable ? '' : 'var '}${text}${arranged[i + 1]?.isVariable ? ',' : ';'}`
      : text,
  );
  return code.slice(0, body.body[0].end) + text.join('') + code.slice(body.end - 1);
}

/** `declarations` has the place where each variable is first declared: a second `var` of it is an assignment. */
function itemsOf(statement: Statement, code: string, declarations: ReadonlySet<number>): Item[] {
  const item = (node: AnyNode, text: string, isVariable: boolean, isInert: boolean): Item => ({
    node,
    text,
    isVariable,
    isInert,
    needs: new Set(),
  });
  const textOf = ({ start, end }: AnyNode): string => code.slice(start, end);
  if (statement.type === 'FunctionDeclaration')
    return [item(statement, asVariable(statement, code), true, true)];
  if (statement.type === 'VariableDeclaration') {
    return statement.declarations.map((each) =>
      item(each, textOf(each), true, declarations.has(each.id.start) && isInert(each.init)),
    );
  }
  return [item(statement, textOf(statement).replace(/;?$/, ';'), false, false)];
}

function isInert(value?: Expression | null): boolean {
  if (value?.type !== 'ClassExpression')
    return /^(Literal|(Arrow)?FunctionExpression)$/.test(value?.type ?? '');
  return (
    !value.superClass &&
    value.body.body.every((member) => member.type === 'MethodDefinition' && !member.computed)
  );
}

/** An arrow function, unless it is a generator or may need its own `this`, `arguments` or `new`. */
function asVariable(node: FunctionDeclaration, code: string): string {
  const { id, body } = node;
  const needsKeyword =
    node.generator || node.async || code.includes(`new ${id.name}`) || usesThisOrArguments(node);
  if (needsKeyword)
    return `${id.name}=${code.slice(node.start, id.start).trim()}${code.slice(id.end, node.end)}`;
  const parameters = code.slice(id.end, body.start).replace(/^\(([\w$]+)\)$/, '$1');
  return `${id.name}=${parameters}=>${arrowBody(body, code)}`;
}

function arrowBody(body: BlockStatement, code: string): string {
  const [first] = body.body;
  const value = body.body.length === 1 && first.type === 'ReturnStatement' ? first.argument : undefined;
  if (!value) return code.slice(body.start, body.end);
  const text = code.slice(value.start, value.end);
  return value.type === 'SequenceExpression' || text.startsWith('{') ? `(${text})` : text;
}
