// Which features of JavaScript and CSS the code uses that the oldest browsers lack, by MDN's compatibility data.
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { parse, walk, type CssNode } from 'css-tree';
import { createRequire } from 'node:module';
import path from 'node:path';
import ts from 'typescript';
import { OLDEST_BROWSERS } from '../../build/browsers';
import { filesIn } from './docs';
import { ROOT } from './script';

export type Browser = keyof typeof OLDEST_BROWSERS;
export const BROWSERS = Object.keys(OLDEST_BROWSERS) as Browser[];

export const { api, css, javascript }: CompatData = createRequire(import.meta.url)(
  '@mdn/browser-compat-data',
);

const isAfter = (version: string, other: string): boolean =>
  version.replace('≤', '').localeCompare(other, 'en', { numeric: true }) > 0;

/** A feature that MDN does not know, such as one of our own names, is not lacked. */
export function lacks(browser: Browser, feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support[browser];
  if (!support) return false;
  return ![support].flat().some(({ version_added, prefix, alternative_name, flags }) => {
    const isPlain = !prefix && !alternative_name && !flags;
    return isPlain && version_added && !isAfter(version_added, OLDEST_BROWSERS[browser]);
  });
}

export const isTooNew = (feature: Identifier | undefined): boolean =>
  BROWSERS.some((browser) => lacks(browser, feature));

const sourcesIn = (folder: string): ReturnType<typeof filesIn> =>
  filesIn(folder, '.ts').filter(({ name }) => !/\.test\.ts$|\/testing\//.test(name));

/** TypeScript's name for the type that declares a member, such as `ReadonlyArray` or `ObjectConstructor`, as MDN has it. */
function featureOf(owner: string, member: string): [name: string, feature: Identifier | undefined] {
  const name = owner
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace(/^IteratorObject$/, 'Iterator')
    .replace(/^Canvas(Path|[A-Z]\w+Styles|Filters|State)$/, 'CanvasRenderingContext2D')
    .replace(/^DocumentOrShadowRoot$/, 'ShadowRoot');
  const known = javascript.builtins[name] ?? javascript.builtins.Intl[name] ?? api[name];
  return [`${name}.${member}`, known?.[member] ?? known?.[`${member}_static`]];
}

/** The features that a name may stand for, if the browser provides it. The compiler knows whose `.with` it is. */
function featuresOfName(
  node: ts.Identifier,
  checker: ts.TypeChecker,
  program: ts.Program,
): [string, Identifier | undefined][] {
  const { parent, text } = node;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node;
  const global = javascript.builtins[text] ?? api[text] ?? api.Window[text];
  if (!isMember && (ts.isTypeNode(parent) || !isTooNew(global))) return [];
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return [];
  if (!isMember) return [[text, global]];
  const owner = ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name : parent.expression;
  return [featureOf(owner.getText(), text)];
}

/** Each built-in that is too new, with a file that uses it. */
export function newBuiltInsIn(folders: readonly string[]): Map<string, string> {
  const names = folders.flatMap(sourcesIn).map(({ name }) => name);
  const program = ts.createProgram(
    names.map((name) => path.join(ROOT, name)),
    {
      lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'],
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      types: [],
    },
  );
  const checker = program.getTypeChecker();
  const found = new Map<string, string>();
  for (const file of names) {
    const visit = (node: ts.Node): void => {
      const features = ts.isIdentifier(node) ? featuresOfName(node, checker, program) : [];
      for (const [name, feature] of features) if (isTooNew(feature)) found.set(name, file);
      node.forEachChild(visit);
    };
    program.getSourceFile(path.join(ROOT, file))?.forEachChild(visit);
  }
  return found;
}

/** A feature, under the text that spells it in a style sheet. */
function cssFeatureOf(
  node: CssNode,
  property = '',
): [spelling: string, feature: Identifier | undefined] | undefined {
  switch (node.type) {
    case 'Declaration':
      return [`${node.property}:`, css.properties[node.property]];
    case 'Identifier':
      return [`${property}: ${node.name}`, css.properties[property]?.[node.name]];
    case 'Function':
      return [
        `${node.name}(`,
        css.types[node.name] ?? css.types.color[node.name] ?? css.types.gradient[node.name],
      ];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, css.selectors[node.name]];
    case 'NestingSelector':
      return ['&', css.selectors.nesting];
    case 'Atrule':
      return [`@${node.name}`, css['at-rules'][node.name]];
    case 'FeatureRange':
      return node.kind === 'media' ? ['@media with a range', css['at-rules'].media.range_syntax] : undefined;
    case 'Dimension':
      return [
        node.unit,
        css.types.length[node.unit.startsWith('cq') ? 'container_query_length_units' : node.unit],
      ];
    default:
      return undefined;
  }
}

/** Each CSS feature in the elements' style sheets that is too new, with a file that uses it. */
export function newCssFeatures(): Map<string, string> {
  const found = new Map<string, string>();
  for (const { name, text } of sourcesIn('packages/web-components/src')) {
    for (const [, sheet] of text.matchAll(/\bcss`([^`]*)`/g)) {
      walk(parse(sheet.replace(/\$\{.*?\}/g, ''), { parseCustomProperty: true }), function (node) {
        const property = this.declaration?.property;
        // The values of a property that is itself too new need no mention.
        if (node.type === 'Identifier' && isTooNew(css.properties[property ?? ''])) return;
        const [spelling = '', feature] = cssFeatureOf(node, property) ?? [];
        if (isTooNew(feature)) found.set(spelling, name);
      });
    }
  }
  return found;
}
