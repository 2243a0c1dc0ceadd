import MagicString from 'magic-string';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { isOurs, type Clan } from './clans';
import { clansOf, isTestOfKey } from './flows';
import { ELEMENTS, tagFor } from './tags';

/** The language calls these on any object. */
const PROTOCOLS = new Set(['constructor', 'then', 'toJSON', 'toString']);

/** Our source files, with each private property tagged with its clan. */
export function tagProperties(program: ts.Program, entries: readonly string[]): Map<string, string> {
  const checker = program.getTypeChecker();
  const clans = clansOf(program, entries);
  const numbers = new Map<Clan, number>();

  function tagOf(object: ts.Node, name: string): string {
    const clan = clans.of(checker.getTypeAtLocation(object));
    if (!clan || clan.kept.has(name) || PROTOCOLS.has(name)) return '';
    if (clan.kept.has('attachShadow')) return ELEMENTS;
    if (!numbers.has(clan)) numbers.set(clan, numbers.size + 1);
    return tagFor(numbers.get(clan) ?? 0, clan.isShared || [...clan.kept].some((each) => each.length === 1));
  }

  /** A parameter that is also a property has one name for both. */
  function tagOfVariable(symbol?: ts.Symbol): string {
    const declaration = symbol?.valueDeclaration;
    const isProperty = declaration && ts.isParameterPropertyDeclaration(declaration, declaration.parent);
    return isProperty ? tagOf(declaration.parent.parent, symbol.name) : '';
  }

  /** What to write after a name. */
  function suffixOf(node: ts.Identifier): string {
    const { parent, text } = node;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) return tagOf(parent.expression, text);
    if (ts.isShorthandPropertyAssignment(parent)) {
      const variable = text + tagOfVariable(checker.getShorthandAssignmentValueSymbol(parent));
      return `${tagOf(parent.parent, text)}: ${variable}`;
    }
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken) {
      if (node === (parent.propertyName ?? parent.name))
        return tagOf(parent.parent, text) + (parent.propertyName ? '' : `: ${text}`);
    }
    if ((ts.isObjectLiteralElement(parent) || ts.isClassElement(parent)) && parent.name === node) {
      const isStatic = ts.getCombinedModifierFlags(parent) & ts.ModifierFlags.Static;
      return isStatic ? '' : tagOf(parent.parent, text);
    }
    const isInConstructor = ts.findAncestor(node, ts.isConstructorDeclaration);
    return isInConstructor ? tagOfVariable(checker.getSymbolAtLocation(node)) : '';
  }

  function tagged(file: ts.SourceFile): string {
    const source = new MagicString(file.text);
    const visit = (node: ts.Node): void => {
      if (ts.isIdentifier(node)) source.appendLeft(node.end, suffixOf(node));
      else if (ts.isStringLiteral(node)) {
        const { parent } = node;
        const isKey = ts.isObjectLiteralElement(parent) && parent.name === node;
        const object = isKey ? parent.parent : isTestOfKey(parent) && parent.right;
        if (object) source.appendLeft(node.end - 1, tagOf(object, node.text));
      }
      const isType =
        ts.isInterfaceDeclaration(node) || (ts.isTypeNode(node) && !ts.isHeritageClause(node.parent));
      if (!isType) ts.forEachChild(node, visit);
    };
    visit(file);
    return source.toString();
  }

  const files = program.getSourceFiles().filter(isOurs);
  // Asking for a type's clan may merge clans, so every question is asked once before any answer is used.
  files.forEach(tagged);
  numbers.clear();
  return new Map(files.map((file) => [file.fileName, tagged(file)]));
}

export function programOf(files: readonly string[]): ts.Program {
  const folder = fileURLToPath(new URL('../..', import.meta.url));
  const { config } = ts.readConfigFile(`${folder}tsconfig.json`, ts.sys.readFile);
  return ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, folder).options);
}
