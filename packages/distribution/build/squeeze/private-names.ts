import ts from 'typescript';
import { publicNames, isOurs } from './public-names';

/**
 * The property names that only our own code can see. A property is renamed by name, at every place in the script at
 * once, so our own reads and writes always agree. That leaves three ways to go wrong, and each keeps a name as it is:
 * users see it; the platform or a library declares it, on any type at all; or it is used as text.
 */
export function privateNames(program: ts.Program, entries: readonly string[]): Set<string> {
  const checker = program.getTypeChecker();
  const read = new Set<string>();
  const kept = new Set([...PROTOCOLS, ...publicNames(program, entries)]);

  const typeOf = (node: ts.Node): ts.Type => checker.getTypeAtLocation(node);
  const variants = (type: ts.Type): ts.Type[] => {
    const bound = checker.getBaseConstraintOfType(type) ?? type;
    return bound.isUnion() ? bound.types : [bound];
  };
  const keepAll = (object: ts.Type): void => {
    for (const { name } of variants(object).flatMap((each) => each.getProperties())) kept.add(name);
  };
  const hasAnyKey = (type: ts.Type): boolean =>
    variants(type).some((each) => each.flags & ts.TypeFlags.Any || each.getStringIndexType());

  /** `object.name`. A name that no type declares comes from `any` or an index signature, such as `dataset`'s. */
  function access(object: ts.Node, name: string): void {
    const isDeclared = variants(typeOf(object)).some((each) => each.getProperty(name));
    (isDeclared ? read : kept).add(name);
  }

  /** `object[key]`: the key is one of some known texts, or else may be any of the object's. */
  function lookUp(object: ts.Node, key: ts.Node): void {
    for (const type of variants(typeOf(key))) {
      if (type.isStringLiteral()) kept.add(type.value);
      else if (!(type.flags & ts.TypeFlags.NumberLike)) keepAll(typeOf(object));
    }
  }

  /** A value is used as another type. If either may have any key, the other's keys are text. */
  function convert(from: ts.Type, to: ts.Type | undefined): void {
    if (!to || from === to) return;
    if (hasAnyKey(from)) keepAll(to);
    if (variants(to).some((each) => each.getStringIndexType())) keepAll(from);
  }

  function visitOurs(node: ts.Node): void {
    if (ts.isPropertyAccessExpression(node)) access(node.expression, node.name.text);
    else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken) {
      const key = node.propertyName ?? node.name;
      if (ts.isIdentifier(key)) access(node.parent, key.text);
    } else if (ts.isElementAccessExpression(node)) lookUp(node.expression, node.argumentExpression);
    else if (ts.isComputedPropertyName(node)) lookUp(node.parent.parent, node.expression);
    else if (ts.isForInStatement(node)) keepAll(typeOf(node.expression));
    else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InKeyword) {
      // The text in `'name' in object` is renamed with the property.
      if (ts.isStringLiteral(node.left)) access(node.right, node.left.text);
      else lookUp(node.right, node.left);
    } else if (ts.isCallExpression(node) && REFLECTION.test(node.expression.getText())) {
      keepAll(typeOf(node.arguments[0]));
    } else if (ts.isDecorator(node)) kept.add(ts.getNameOfDeclaration(node.parent)?.getText() ?? '');
    else if (ts.isTemplateHead(node) || ts.isTemplateMiddle(node))
      kept.add(LIT_BINDING.exec(node.text)?.[1] ?? '');
    else if (ts.isAsExpression(node) && node.expression.getText() === 'globalThis') keepDeclared(node.type);
    else if (ts.isModuleDeclaration(node)) keepDeclared(node);

    if (ts.isExpression(node)) convert(typeOf(node), checker.getContextualType(node));
    if (!ts.isTypeNode(node)) ts.forEachChild(node, visitOurs);
  }

  function keepDeclared(node: ts.Node): void {
    const isMember =
      ts.isTypeElement(node) ||
      ts.isClassElement(node) ||
      ts.isVariableDeclaration(node) ||
      ts.isFunctionDeclaration(node);
    if (isMember && node.name && 'text' in node.name) kept.add(node.name.text);
    ts.forEachChild(node, keepDeclared);
  }

  for (const file of program.getSourceFiles()) {
    if (isOurs(file)) visitOurs(file);
    else if (!NODE_TYPES.test(file.fileName)) keepDeclared(file);
  }
  return new Set([...read].filter((name) => !kept.has(name)));
}

/** The platform calls these although it does not declare them. `createScriptURL` is for Trusted Types. */
const PROTOCOLS = ['connectedCallback', 'disconnectedCallback', 'adoptedCallback', 'createScriptURL'];
const REFLECTION = /^(Object|Reflect)\.(?!(assign|values|freeze)$)\w+$/;
const LIT_BINDING = /\s\.(\w+)=["']?$/;
/** The script starts no Node thread, and these declare a great many plain words. */
const NODE_TYPES = /\/(@types\/node|undici-types)\//;
