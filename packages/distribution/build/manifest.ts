// dist/custom-elements.json, from the elements' doc comments. Editors and documentation tools read it.
import { create, ts, type Plugin } from '@custom-elements-manifest/analyzer';
import type { ClassField, ClassMember, CustomElementDeclaration, Package } from 'custom-elements-manifest';
import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { DIST, MODULES } from './bundles';

const MODULE = 'dist/elements.js';

/** Teaches the analyzer that `@setting(read, fallback)` makes a field an attribute, with that default. */
const settings: Plugin = {
  name: 'settings',
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isDecorator(node) || !ts.isCallExpression(node.expression)) return;
    if (node.expression.expression.getText() !== 'setting' || !ts.isPropertyDeclaration(node.parent)) return;
    const name = node.parent.name.getText();
    const className = node.parent.parent.name?.text;
    const fallback = node.expression.arguments[1]?.getText();

    const owner = moduleDoc.declarations?.find((each) => each.name === className) as CustomElementDeclaration;
    const field = owner.members?.find((member) => member.name === name) as ClassField;
    Object.assign(field, { attribute: name, default: fallback });
    const { type, description } = field;
    owner.attributes?.push({ name, fieldName: name, type, description, default: fallback });
  },
};

export async function writeManifest(): Promise<void> {
  const modules = ts.sys
    .readDirectory(path.dirname(MODULES.elements), ['.ts'], ['**/*.test.ts'])
    .map((file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  const elements = create({ modules, plugins: [settings] })
    .modules.flatMap((module) => (module.declarations ?? []) as CustomElementDeclaration[])
    .filter(({ tagName }) => tagName)
    .map(asPublished);
  // The base classes are not published, so nothing may point at them.
  const text = JSON.stringify(
    packageOf(elements),
    (key, value) => (key === 'inheritedFrom' ? undefined : value),
    2,
  );
  await writeFile(path.join(DIST, 'custom-elements.json'), `${text}\n`);
}

function asPublished(element: CustomElementDeclaration): CustomElementDeclaration {
  return {
    ...element,
    superclass: { name: 'LitElement', package: 'lit' },
    members: element.members?.filter(isPublic),
    events: element.events?.map((event) => ({ ...event, type: { text: `BeanEventMap['${event.name}']` } })),
  };
}

function isPublic(member: ClassMember): boolean {
  return !member.static && (member.privacy ?? 'public') === 'public';
}

/** The analyzer describes source files, but the package has one module, which defines every element. */
function packageOf(declarations: CustomElementDeclaration[]): Package {
  return {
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
}
