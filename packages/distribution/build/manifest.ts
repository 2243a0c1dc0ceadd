// dist/custom-elements.json, from the elements' doc comments. Editors and documentation tools read it.
import type {
  Attribute,
  ClassField,
  ClassMethod,
  CustomElementDeclaration,
  Package,
} from 'custom-elements-manifest';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import ts from 'typescript';
import { DIST, MODULES } from './bundles';

const MODULE = 'dist/elements.js';
const SOURCES = path.dirname(MODULES.elements);

export async function writeManifest(): Promise<void> {
  const statements = ts.sys
    .readDirectory(SOURCES, ['.ts'], ['**/*.test.ts'])
    .flatMap((file) => [
      ...ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true).statements,
    ]);
  const declarations = statements
    .filter(ts.isClassDeclaration)
    .filter((node) => tagsOf(node, 'tag').length > 0)
    .map((node) => describeElement(node, statements));
  const manifest: Package = {
    schemaVersion: '2.1.0',
    modules: [
      {
        kind: 'javascript-module',
        path: MODULE,
        declarations,
        exports: declarations.flatMap(({ name, tagName = '' }) => [
          { kind: 'js', name, declaration: { name, module: MODULE } },
          { kind: 'custom-element-definition', name: tagName, declaration: { name, module: MODULE } },
        ]),
      },
    ],
  };
  await writeFile(path.join(DIST, 'custom-elements.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}

function describeElement(node: ts.ClassDeclaration, statements: ts.Statement[]): CustomElementDeclaration {
  const classes = lineageOf(node, statements);
  const own = classes.flatMap((each) => [...each.members]).filter(isPublic);
  const fields = own
    .filter((member) => ts.isPropertyDeclaration(member) || ts.isGetAccessor(member))
    .map((member) => describeField(member, own));
  // A subclass's entry replaces its base's of the same name.
  const entries = (tag: string): { name: string; description: string }[] => [
    ...new Map(
      classes.flatMap((each) => tagsOf(each, tag).map(readEntry)).map((entry) => [entry.name, entry]),
    ).values(),
  ];
  return {
    kind: 'class',
    customElement: true,
    name: node.name?.text ?? '',
    tagName: tagsOf(node, 'tag')[0],
    description: descriptionOf(node),
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: fields
      .filter((field) => 'attribute' in field)
      .map(({ name, type, description, default: fallback }): Attribute => ({
        name,
        fieldName: name,
        type,
        description,
        default: fallback,
      })),
    members: [...fields, ...own.filter(ts.isMethodDeclaration).map(describeMethod)],
    events: entries('fires').map((entry) => ({ ...entry, type: { text: `BeanEventMap['${entry.name}']` } })),
    cssParts: entries('csspart'),
    cssProperties: entries('cssprop'),
  };
}

/** A class after those of ours that it extends. */
function lineageOf(node: ts.ClassDeclaration, statements: ts.Statement[]): ts.ClassDeclaration[] {
  const baseName = node.heritageClauses?.[0].types[0].expression.getText();
  const base = statements.filter(ts.isClassDeclaration).find(({ name }) => name?.text === baseName);
  return [...(base ? lineageOf(base, statements) : []), node];
}

function isPublic(member: ts.ClassElement): boolean {
  const { NonPublicAccessibilityModifier, Static, Override } = ts.ModifierFlags;
  const isHidden = ts.getCombinedModifierFlags(member) & (NonPublicAccessibilityModifier | Static | Override);
  return !isHidden && tagsOf(member, 'internal').length === 0;
}

function describeField(
  member: ts.PropertyDeclaration | ts.GetAccessorDeclaration,
  all: ts.ClassElement[],
): ClassField {
  const name = member.name.getText();
  const setting = ts
    .getDecorators(member)
    ?.map(({ expression }) => expression)
    .filter(ts.isCallExpression)
    .find(({ expression }) => expression.getText() === 'setting');
  const hasSetter = all.some((each) => ts.isSetAccessor(each) && each.name.getText() === name);
  return {
    kind: 'field',
    name,
    type: { text: member.type?.getText() ?? 'unknown' },
    description: descriptionOf(member),
    default: setting?.arguments[1]?.getText(),
    ...(setting && { attribute: name }),
    ...(ts.isGetAccessor(member) && !hasSetter && { readonly: true }),
  };
}

function describeMethod(member: ts.MethodDeclaration): ClassMethod {
  return {
    kind: 'method',
    name: member.name.getText(),
    description: descriptionOf(member),
    parameters: member.parameters.map(({ name, type }) => ({
      name: name.getText(),
      type: { text: type?.getText() ?? 'unknown' },
    })),
    return: { type: { text: member.type?.getText() ?? 'void' } },
  };
}

function descriptionOf(node: ts.Node): string {
  return ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment) ?? '';
}

function tagsOf(node: ts.Node, name: string): string[] {
  return ts
    .getJSDocTags(node)
    .filter(({ tagName }) => tagName.text === name)
    .map(({ comment }) => ts.getTextOfJSDocComment(comment) ?? '');
}

/** Reads `name - What it is.`, which may follow a type in braces. */
function readEntry(text: string): { name: string; description: string } {
  const [, name, description] = /^(?:\{.*?\} +)??([\w-]+) - ([^]*)$/.exec(text) ?? [];
  if (!name) throw new Error(`Write a doc tag as "name - What it is.", not "${text}".`);
  return { name, description };
}
