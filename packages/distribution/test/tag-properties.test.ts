import { writeFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { beforeAll, expect, test } from 'vitest';
import { tagProperties } from '../build/properties/tag-properties';
import { logOf } from './support/run-script';
import { useScratchFolder } from './support/scratch';

const folder = useScratchFolder();

/** Each passes an object from one type to another, and logs 1 only if both have the same name for its property. */
const FLOWS = {
  'an argument': 'const f = (b: { p: number }) => b.p, a = { p: 1, q: 2 }; log(f(a))',
  'a nested property': 'const a = { n: { p: 1 } }; const b: { n: { p: number } } = a; log(b.n.p)',
  'an optional property': 'const a = { p: 1, q: 2 }; const b: { p?: number } = a; log(b.p)',
  'a union': 'const a = { p: 1 }; const f = (b: { p: number } | { q: 2 }) => ("p" in b ? b.p : 0); log(f(a))',
  'an array': 'const a = [{ p: 1 }]; const b: Iterable<{ p: number }> = a; for (const { p } of b) log(p)',
  'a map':
    'const a = new Map([[0, { p: 1 }]]); const b: Iterable<[number, { p: number }]> = a; log([...b][0][1].p)',
  'a generator':
    'const a = { p: 1 }; function* f(): Generator<{ p: number }> { yield a; } log([...f()][0].p)',
  'a callback':
    'const f = (g: (a: { p: number }) => number) => g({ p: 1 }), g = (b: { p: number }) => b.p; log(f(g))',
  'a result': 'const f = () => ({ p: 1 }); const g: () => { p: number } = f; log(g().p)',
  'an inferred result':
    'const a = { p: 1, q: 2 }, b = { p: 0 }; function f(c: boolean) { if (c) return a; return b; } log(f(true).p)',
  'a conditional': 'const a = { p: 1, q: 2 }, b = { p: 0 }; log((log.length >= 0 ? a : b).p)',
  'a fallback': 'const a = { p: 1, q: 2 }; const f = (b?: { p: number }) => (b ?? a).p; log(f())',
  'an array of several types': 'const a = { p: 1, q: 2 }, b = { p: 0 }; log([a, b][0].p)',
  'a spread': 'const a = { p: 1 }; log({ p: 0, ...(a as { p?: number }) }.p)',
  'a rest': 'const a = { p: 1, q: 0 }, { q, ...rest } = a; log(rest.p + q)',
  'a constraint': 'const f = <T extends { p: number }>(b: T) => b.p, a = { p: 1 }; log(f(a))',
  'a mapped type': 'interface A { p: number; q: 2 } const a = { p: 1 }; const b: Pick<A, "p"> = a; log(b.p)',
  'a cast': 'const a = { p: 1, q: 2 }; log((a as { p: number }).p)',
  'the empty type': 'const a = { p: 1 }; const f = (b = {}): { p?: number } => b; log(f(a).p)',
  'an interface':
    'interface A { p(): number } class B implements A { p() { return 1; } } const a: A = new B(); log(a.p())',
  'an override':
    'class A { p() { return 0; } q() { return this.p(); } } class B extends A { override p() { return 1; } } log(new B().q())',
  'a parameter property':
    'class A { q; constructor(readonly p: number) { this.q = { p }; } } const a = new A(1); log(a.p * a.q.p)',
  'a static member': 'class A { private static p = 1; q = A.p; } log(new A().q)',
  'Object.assign': 'const a = { p: 0 }; Object.assign(a, { p: 1 }); log(a.p)',
  'a default': 'const a = { p: 1, q: 2 }; const f = ({ n = a }: { n?: { p: number } }) => n.p; log(f({}))',
  'a destructuring assignment': 'let p = 0; const a = { p: 1 }; ({ p } = a); log(p)',
};

const KEPT = `
  interface Answer { keptDeep: { keptDeeper: number }[] }
  export function ask(options: { keptOption: (detail: { keptDetail: 1 }) => void }): Answer {
    options.keptOption({ keptDetail: 1 });
    return { keptDeep: [{ keptDeeper: 1 }] };
  }
  export class Shown { keptMember = 1; private freeMember = 2; protected freeHook() { return this.freeMember; } }
  declare const text: string, setting: any;
  document.body.dataset.keptData;
  document.body.focus({ preventScroll: true });
  (globalThis as { keptGlobal?: 1 }).keptGlobal;
  class Decorated { @setting keptSetting = 1; }
  const parsed: { keptParsed: 1 } = JSON.parse(text);
  parsed.keptParsed;
  const chosen = { keptChoice: 1, freeChoice: 2 };
  chosen[text as 'keptChoice'];
  const listed = { keptListed: 1 }, looped = { keptLooped: 1 }, tested = { keptTested: 1 }, widened = { keptWidened: 1 };
  Object.keys(listed);
  for (const key in looped);
  text in tested;
  const record: Record<string, number> = widened;
  const unrelated = { keptMember: 1, preventScroll: true };`;

let tagged: string[];
beforeAll(() => {
  const sources = [
    KEPT,
    ...Object.values(FLOWS).map((flow) => `declare function log(value: unknown): void; ${flow}`),
  ];
  const files = sources.map((source, i) => {
    const file = path.join(folder, `${i}.ts`).replaceAll(path.sep, '/');
    writeFileSync(file, source);
    return file;
  });
  const program = ts.createProgram(files, {
    strict: true,
    experimentalDecorators: true,
    moduleDetection: ts.ModuleDetectionKind.Force,
    types: [],
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  });
  const edited = tagProperties(program, [files[0]]);
  tagged = files.map((file) => edited.get(file));
});

test.each(Object.keys(FLOWS).map((name, i) => [name, i + 1]))(
  'a property is followed through %s',
  (name, i) => {
    expect(/\bp\$\$\d/.test(tagged[i])).toBe(name !== 'a static member');
    expect(logOf(ts.transpile(tagged[i], { target: ts.ScriptTarget.ES2022 }))).toEqual(['[1]']);
  },
);

test('whatever a user, the platform or text can reach keeps its name, but not its namesake in another clan', () => {
  const names = tagged[0].match(/\w+(?=\$\$)/g);
  expect(names).toEqual([
    'freeMember',
    'freeHook',
    'freeMember',
    'freeChoice',
    'keptMember',
    'preventScroll',
  ]);
  expect(tagged[0]).toMatch(/unrelated = \{ keptMember\$\$\d+: 1, preventScroll\$\$/);
});
