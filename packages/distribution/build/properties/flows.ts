import ts from 'typescript';
import { Clans, isOurs } from './clans';

/** `Object.keys` and the like turn names into text. */
const REFLECTION = /^(Object|Reflect)\.(?!(assign|values|freeze)$)\w+$/;

/**
 * The clans of a program: two types are joined wherever a value of one is used as the other. A name is kept if the
 * exports of `entries` reach it, if a library declares it for the same object, or if it is used as text.
 */
export function clansOf(program: ts.Program, entries: readonly string[]): Clans {
  const checker = program.getTypeChecker();
  const clans = new Clans(checker);
  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node);

  /** `object[key]`: the key is one of some known texts, or else may be any of the object's. */
  function lookUp(object: ts.Node, key: ts.Node): void {
    const keys = checker.getBaseConstraintOfType(typeOf(key)) ?? typeOf(key);
    for (const type of keys.isUnion() ? keys.types : [keys]) {
      if (type.isStringLiteral()) clans.keep(typeOf(object), [type.value]);
      else if (!(type.flags & ts.TypeFlags.NumberLike)) clans.keep(typeOf(object));
    }
  }

  /** Keeps names that are used as text, static ones, and those that are declared for everyone to see. */
  function keepNames(node: ts.Node): void {
    if (ts.isElementAccessExpression(node)) lookUp(node.expression, node.argumentExpression);
    else if (ts.isComputedPropertyName(node)) lookUp(node.parent.parent, node.expression);
    else if (ts.isForInStatement(node)) clans.keep(typeOf(node.expression));
    else if (isTestOfKey(node) && !ts.isStringLiteral(node.left)) lookUp(node.right, node.left);
    else if (ts.isCallExpression(node) && REFLECTION.test(node.expression.getText()))
      clans.keep(typeOf(node.arguments[0]));
    else if (ts.isDecorator(node))
      clans.keep(typeOf(node.parent.parent), [ts.getNameOfDeclaration(node.parent)?.getText() ?? '']);
    else if (ts.isClassDeclaration(node)) clans.keep(checker.getTypeOfSymbol(typeOf(node).symbol));
    else if (ts.isModuleDeclaration(node))
      node.body?.forEachChild((declared) => clans.expose(typeOf(declared)));
  }

  /** Other types that an expression's value has. */
  function usesOf(node: ts.Expression): (ts.Type | undefined)[] {
    const { parent } = node;
    // Failing anything better, the checker expects the right side of `??` to be like the left.
    const uses = [checker.getContextualType(isFallback(parent) ? (parent as ts.Expression) : node)];
    // An inferred type may be that of just one of the alternatives, if the others fit it.
    if (ts.isConditionalExpression(parent) && node !== parent.condition) uses.push(typeOf(parent));
    else if (ts.isBinaryExpression(parent) && (node === parent.right || isFallback(parent)))
      uses.push(typeOf(parent));
    else if (ts.isSpreadAssignment(parent)) uses.push(typeOf(parent.parent));
    else if (ts.isArrayLiteralExpression(parent) && !checker.isTupleType(typeOf(parent)))
      uses.push(typeOf(parent).getNumberIndexType());
    else if (ts.isReturnStatement(parent)) uses.push(resultOf(ts.findAncestor(parent, ts.isFunctionLike)));
    else if (ts.isCallOrNewExpression(parent) && node !== parent.expression)
      uses.push(...asArgument(node, parent));
    else if (
      'initializer' in parent &&
      parent.initializer === node &&
      !ts.isIterationStatement(parent, false)
    )
      uses.push(typeOf(parent));
    return uses;
  }

  function resultOf(declaration?: ts.SignatureDeclaration): ts.Type | undefined {
    return declaration && !declaration.type
      ? checker.getSignatureFromDeclaration(declaration)?.getReturnType()
      : undefined;
  }

  /** Inside a generic function, an argument is seen through the parameter's constraint. */
  function asArgument(node: ts.Expression, call: ts.CallExpression | ts.NewExpression): ts.Type[] {
    if (call.expression.getText() === 'Object.assign') {
      const clan = clans.of(typeOf(node));
      if (clan) clan.isShared = true;
      return call.arguments?.map(typeOf) ?? [];
    }
    const declaration = checker.getResolvedSignature(call)?.declaration;
    const parameter = declaration?.parameters[call.arguments?.indexOf(node) ?? -1];
    return parameter && isOurs(parameter) ? [typeOf(parameter)] : [];
  }

  function follow(node: ts.Expression): void {
    const type = typeOf(node);
    for (const use of usesOf(node)) {
      if (!use) continue;
      clans.join(type, use);
      // What is said to be in a value from outside, such as parsed JSON or the global object, is not ours to rename.
      const isOutside = type.flags & ts.TypeFlags.Any || (ts.isAsExpression(node.parent) && isOpaque(type));
      if (isOutside && !(use.flags & ts.TypeFlags.Instantiable)) clans.expose(use);
      if (use.flags & ts.TypeFlags.Any && ts.isObjectLiteralExpression(node)) clans.expose(type);
    }
  }

  function visit(node: ts.Node): void {
    keepNames(node);
    if (ts.isHeritageClause(node)) {
      for (const base of node.types) clans.join(typeOf(node.parent), typeOf(base));
    } else if (ts.isExpression(node) && isValue(node)) follow(node);
    if (!ts.isTypeNode(node) && !ts.isImportDeclaration(node)) ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles().filter(isOurs)) visit(file);
  for (const entry of entries) {
    const file = program.getSourceFile(entry);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${entry} is not a module of the program.`);
    for (const exported of checker.getExportsOfModule(module)) {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      clans.expose(checker.getDeclaredTypeOfSymbol(symbol));
      clans.expose(checker.getTypeOfSymbol(symbol));
    }
  }
  return clans;
}

export const isTestOfKey = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword;

/** Not the name in a declaration, nor the one after a dot. */
const isValue = (node: ts.Node): boolean =>
  !('name' in node.parent && node.parent.name === node) || ts.isShorthandPropertyAssignment(node.parent);

const isOpaque = ({ flags, symbol }: ts.Type): boolean =>
  (flags & (ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive)) !== 0 || symbol?.name === 'globalThis';

const isFallback = (node: ts.Node): boolean =>
  ts.isBinaryExpression(node) && ['||', '??'].includes(node.operatorToken.getText());
