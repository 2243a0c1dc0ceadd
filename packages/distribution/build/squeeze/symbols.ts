import type { AnyNode, Identifier, Program } from 'acorn';
import { analyze, type Scope } from 'eslint-scope';
import type * as estree from 'estree';
import { isShared, tagOf } from '../properties/tags';
import { bodyOf, walk } from './syntax-tree';

/** A variable or a property, which may take any name that none of its rivals has. */
export interface Renamable {
  name: string;
  /** Where the name starts, each time that it is written. A variable's declaration comes first. */
  places: number[];
  readonly rivals: Set<Renamable>;
  /** A property, or a variable of the function that wraps the script. */
  readonly isOuter: boolean;
}

/** The script's variables, and the global names that it uses. */
export function variablesOf(program: Program): { variables: Renamable[]; globals: Set<string> } {
  const { scopes, globalScope } = analyze(program as estree.Program, { ecmaVersion: 2022 });
  const body = bodyOf(program);
  const symbols = new Map<object, Renamable>();
  for (const scope of scopes) {
    for (const { name, identifiers, references } of scope.variables) {
      if (identifiers.length === 0) continue;
      const written = [...identifiers, ...references.map((use) => use.identifier)] as Identifier[];
      const isOuter = 'body' in scope.block && scope.block.body === body;
      // A class's name is declared twice at one place: around the class and inside it.
      const symbol = symbols.get(written[0]) ?? { name, places: [], rivals: new Set(), isOuter };
      symbol.places = [...new Set([...symbol.places, ...written.map(({ start }) => start)])];
      for (const identifier of written) symbols.set(identifier, symbol);
    }
  }
  const symbolsAt = (names: object[]): Set<Renamable> =>
    new Set(names.flatMap((name) => symbols.get(name) ?? []));
  for (const scope of scopes) {
    const own = symbolsAt(declaredIn(scope));
    if (own.size === 0) continue;
    for (const rival of symbolsAt(clashingIn(scope))) {
      for (const symbol of own) {
        if (symbol === rival) continue;
        symbol.rivals.add(rival);
        rival.rivals.add(symbol);
      }
    }
  }
  return {
    variables: [...new Set(symbols.values())],
    globals: new Set(globalScope?.through.map((use) => use.identifier.name)),
  };
}

const declaredIn = (scope: Scope): object[] => scope.variables.flatMap(({ identifiers }) => identifiers);

/**
 * What a scope's variables must differ from: each other; outer ones that are used inside it, which they would hide;
 * each `var` that is hoisted through it; and, in the body of a `catch`, the parameter.
 */
function clashingIn(scope: Scope): object[] {
  const { start, end } = scope.block as AnyNode;
  const hoisted = (declaredIn(scope.variableScope) as Identifier[]).filter(
    (name) => start <= name.start && name.end <= end,
  );
  const caught = scope.upper?.type === 'catch' ? declaredIn(scope.upper) : [];
  return [...declaredIn(scope), ...scope.through.map((use) => use.identifier), ...hoisted, ...caught];
}

/** Every place that names a property, with `"name" in object` among them. */
export function propertyPlaces(program: Program): Map<string, number[]> {
  const places = new Map<string, number[]>();
  const add = (name: string, at: number): void => void (places.get(name)?.push(at) ?? places.set(name, [at]));
  const addKey = (key: AnyNode, isComputed: boolean): void => {
    if (key.type === 'Identifier' && !isComputed) add(key.name, key.start);
    if (key.type === 'Literal' && typeof key.value === 'string') add(key.value, key.start + 1);
    if (key.type === 'TemplateLiteral' && key.quasis.length === 1)
      add(key.quasis[0].value.raw, key.start + 1);
  };
  walk(program, (node) => {
    if (node.type === 'MemberExpression') addKey(node.property, node.computed);
    else if ('key' in node && 'computed' in node) addKey(node.key, node.computed);
    else if (node.type === 'BinaryExpression' && node.operator === 'in') addKey(node.left, true);
  });
  return places;
}

/** The private properties. Those with one tag may be on one object, and so are rivals. */
export function propertiesOf(program: Program): Renamable[] {
  const all = [...propertyPlaces(program)].map(([name, places]) => ({
    name,
    places,
    rivals: new Set<Renamable>(),
    isOuter: true,
  }));
  const tagged = all.filter(({ name }) => tagOf(name));
  const short = all.filter(({ name }) => name.length <= 2 && !tagOf(name));
  for (const { name, rivals } of tagged) {
    const tag = tagOf(name);
    for (const other of tagged) if (tagOf(other.name) === tag) rivals.add(other);
    for (const other of short) if (other.name.length === 2 || isShared(name)) rivals.add(other);
  }
  return tagged;
}
