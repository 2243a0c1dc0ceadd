import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { arrange } from '../build/squeeze/arrange';
import { Deflation } from '../build/squeeze/deflation';
import { gatherKin } from '../build/squeeze/gather-kin';
import { rename } from '../build/squeeze/rename';
import { Repeats } from '../build/squeeze/repeats';
import { logOf, wrap } from './support/run-script';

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
    expect(logOf(rename(wrap(body)))).toEqual(logOf(wrap(body)));
  });

  test('renames tagged properties wherever they are named, apart from short ones that stay', () => {
    const code = wrap(`class A{field$$1=1;method$$1(){return this?.field$$1}}
      let quoted$$0=2,b={"quoted$$0":3,e:4,t:5,n:6,open:"field"},{field$$1}=new A;
      log(new A().method$$1(),field$$1,b["quoted$$0"],{quoted$$0}.quoted$$0,"quoted$$0"in b,b.e,b.t,b.n,{open:b.open})`);
    const renamed = rename(code);
    expect(logOf(renamed)).toEqual(logOf(code));
    expect(renamed.match(/field|method|quoted/g)).toEqual(['field']);
  });

  test('keeps apart all the properties of a large clan, and the two-letter ones that stay', () => {
    const names = [...Array.from({ length: 200 }, (_, i) => `p${i}$$1`), 'ee', 'te', 'et'];
    const code = wrap(
      `let a={${names.map((name, i) => `${name}:${i}`)}};log(${names.map((name) => `a.${name}`)})`,
    );
    expect(logOf(rename(code))).toEqual(logOf(code));
  });

  test('names alike functions alike, the same way each time', () => {
    const code = wrap(
      ['z', 'a,z', 'a,b,z'].map((given) => `log((${given})=>z.map(y=>y.length+z.length).join(z));`).join(''),
    );
    const renamed = rename(code);
    const bodies = renamed.match(/=>\w\.map.*?;/g);
    expect(bodies).toEqual([bodies[0], bodies[0], bodies[0]]);
    expect(rename(code)).toBe(renamed);
  });
});

describe('the cost of a letter', () => {
  const text = (letter: string) =>
    Buffer.from(`for(let x of all)log(x,1);for(let ${letter} of all)log(${letter},1);`);
  const places = [34, 47];
  const [X, Y, Z] = Buffer.from('xyz');

  test('is estimated to be least where it repeats the text, and asking changes nothing', () => {
    const repeats = new Repeats(text('y'));
    repeats.lift(repeats.spotAt(places));
    const costs = [X, Y, Z, X].map((letter) => repeats.cost(letter));
    expect(costs[0]).toBeLessThan(costs[1]);
    expect(costs.slice(2)).toEqual([costs[1], costs[0]]);
  });

  test('decides a trial as zlib would, and one that fails leaves the text alone', () => {
    expect(gzipSync(text('x')).length).toBeLessThan(gzipSync(text('z')).length);
    const deflation = new Deflation(text('y'));
    expect([X, Z].map((letter) => deflation.tryLetter(places, letter, 0))).toEqual([true, false]);
    expect(deflation.text).toEqual(text('x'));
  });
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
