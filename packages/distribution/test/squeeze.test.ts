import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { arrange } from '../build/squeeze/arrange';
import { gatherKin } from '../build/squeeze/gather-kin';
import { privateNames } from '../build/squeeze/private-names';
import { rename } from '../build/squeeze/rename';
import { Repeats } from '../build/squeeze/repeats';
import { useScratchFolder } from './support/scratch';

const wrap = (body: string) => `(function script(){"use strict";${body}})();`;

/** What a script passes to `log`. It also has the globals `e` and `t`, which are the renamer's favourite names. */
function logOf(code: string) {
  const logged = [];
  runInNewContext(code, {
    log: (...values) => logged.push(JSON.stringify(values)),
    e: 'global e',
    t: 'global t',
  });
  expect(logged).not.toEqual([]);
  return logged;
}

describe('rename', () => {
  test.each(
    Object.entries({
      'outer variables': 'let a=1,b=2;log((c=>d=>[a,b,c,d])(3)(4))',
      globals: 'log((a=>(b=>[a,b,e,t])(1))(2))',
      'a var hoisted through a block': 'log((()=>{{let a=1;{var b}log(a)}return b})())',
      'an unused catch parameter': 'try{throw 1}catch(a){let b=2;log(b)}',
      'a var in a catch': 'log((()=>{try{throw 1}catch(a){var b=2}return b})())',
      'defaults that see past the body': 'let a=1;log(((b=()=>a)=>{var c=2;return[b(),c]})())',
      'a loop over an outer variable': 'log((a=>{for(let b of a)return b})([5]))',
      'a class that names itself':
        'class A{static make(b){return b?A.make(0):new A}}log(A.make(1) instanceof A)',
      'a function that names itself': 'log(function a(b){return b?b*a(b-1):1}(4),typeof script)',
      shorthand: 'let open=1,{shut=2}={};({open}={open:3});log({open,shut})',
      labels: 'a:for(let a of[1,2])for(let b of[3]){log(a,b);continue a}',
    }),
  )('keeps the meaning with %s', (_, body) => {
    expect(logOf(rename(wrap(body), new Set()))).toEqual(logOf(wrap(body)));
  });

  test('renames the given properties wherever they are named, apart from short ones that stay', () => {
    const code = wrap(`class A{field=1;method(){return this?.field}}
      let quoted=2,b={"quoted":3,e:4,t:5,n:6,open:"field"},{field}=new A;
      log(new A().method(),field,b["quoted"],{quoted}.quoted,"quoted"in b,\`field\`in b,b.e,b.t,b.n,{open:b.open})`);
    const renamed = rename(code, new Set(['field', 'method', 'quoted']));
    expect(logOf(renamed)).toEqual(logOf(code));
    expect(renamed.match(/field|method|quoted/g)).toEqual(['field']);
  });

  test('names alike functions alike, the same way each time', () => {
    const code = wrap(
      ['z', 'a,z', 'a,b,z'].map((given) => `log((${given})=>z.map(y=>y.length+z.length).join(z));`).join(''),
    );
    const renamed = rename(code, new Set());
    const bodies = renamed.match(/=>\w\.map.*?;/g);
    expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
    expect(rename(code, new Set())).toBe(renamed);
  });
});

test('a letter that repeats the text is the cheapest, and asking changes nothing', () => {
  const repeats = new Repeats(Buffer.from('for(let x of all);for(let y of all);'));
  repeats.lift([26]);
  const costs = [...'xyzx'].map((letter) => repeats.cost(letter.charCodeAt(0)));
  expect(costs[0]).toBeLessThan(costs[1]);
  expect(costs.slice(2)).toEqual([costs[1], costs[0]]);
});

describe('arrange', () => {
  test.each(
    Object.entries({
      'a function used before it is written':
        'var a=first();function first(){return second()}log(a);function second(){return 2}',
      'effects in one statement': 'var a=log(1),b=2,c=log(b),d=[b];log(d)',
      'a variable declared twice': 'var a=1;log(a,"alike");var b=log(a),a=2;log(a,"alike")',
      'classes that run code':
        'var a=1,B=class{static c=log(a)};a=2;var D=class extends B{},E=class{[log(a)](){}};a=3;log(a)',
      'an early return': 'log(late());if(e)return;log(2);function late(){return 1}',
      'this, arguments and new':
        'function a(){return this.b}function c(){return arguments.length}function D(){}log({a,b:1}.a(),c(1,2),new D)',
      generators:
        'function*a(){yield 1}async function*b(){}async function c(){}log([...a()],typeof b().next,typeof c().then)',
      'returned objects and sequences':
        'function a(b){return{b}}function c({d}){return log(d),2}function f(){return}log(a(1),c({d:3}),f())',
    }),
  )('keeps the meaning with %s', (_, body) => {
    expect(logOf(arrange(wrap(body)))).toEqual(logOf(wrap(body)));
  });

  test('brings twins within the window, unless something between them must stay there', () => {
    const words = (seed: number, count: number) =>
      Array.from({ length: count }, (_, i) =>
        Math.sin(seed + i * 7)
          .toString(36)
          .slice(3, 9),
      ).join(' ');
    const items = [words(1, 300), words(2, 6000), words(1, 300)].map((text) => ({ text }));
    const size = (order) => gzipSync(order.map(({ text }) => text).join('')).length;
    expect(size(gatherKin(items, () => false))).toBeLessThan(size(items) - 1000);
    expect(gatherKin(items, () => true)).toEqual(items);
  });
});

describe('privateNames', () => {
  const folder = useScratchFolder();

  test('keeps whatever a user, the platform or text can reach', () => {
    const entry = path.join(folder, 'entry.ts').replaceAll(path.sep, '/');
    writeFileSync(
      entry,
      `interface Answer { keptDeep: { keptDeeper: number }[] }
      export function ask(options: { keptOption: (detail: { keptDetail: 1 }) => void }): Promise<Answer> { throw options; }
      export class Shown { keptMember = 1; private freeMember = 2; protected freeHook() { return this.freeMember; } }
      declare const all: Record<\`kept\${'Deep' | 'Deeper' | 'Option' | 'Detail' | 'Member' | 'Binding' | 'Data' | 'Parsed' | 'Global' | 'Setting'}\` | 'freeHook' | 'fillStyle', 1>;
      const { keptDeep, keptDeeper, keptOption, keptDetail, keptMember, keptBinding, keptData, keptGlobal, keptSetting, freeHook, fillStyle } = all;
      declare const text: string, html: Function, setting: any;
      html\`<a .keptBinding=\${1}></a>\`;
      document.body.dataset.keptData;
      (globalThis as { keptGlobal?: 1 }).keptGlobal;
      class Decorated { @setting keptSetting = 1; }
      const parsed: { keptParsed: 1 } = JSON.parse(text);
      parsed.keptParsed;
      const chosen = { keptChoice: 1, freeChoice: 2 };
      chosen[text as 'keptChoice'] + chosen.keptChoice + chosen.freeChoice;
      const listed = { keptListed: 1 }, looped = { keptLooped: 1 }, tested = { keptTested: 1 }, widened = { keptWidened: 1 };
      Object.keys(listed);
      for (const key in looped);
      text in tested;
      const record: Record<string, number> = widened;
      listed.keptListed + looped.keptLooped + tested.keptTested + widened.keptWidened;
      declare const either: { freeTag: 1 } | { keptUnread: 1 };
      'freeTag' in either;`,
    );
    const program = ts.createProgram([entry], {
      strict: true,
      experimentalDecorators: true,
      types: [],
      lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    });
    expect([...privateNames(program, [entry])].sort()).toEqual([
      'freeChoice',
      'freeHook',
      'freeMember',
      'freeTag',
    ]);
  });
});
