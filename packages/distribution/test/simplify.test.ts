import { describe, expect, test } from 'vitest';
import { nameAtoms } from '../build/simplify/atoms';
import { applyPass } from '../build/simplify/script-tree';
import { simplify } from '../build/simplify/simplify';
import { logOf, wrap } from './support/run-script';

describe('simplify', () => {
  test.each(
    Object.entries({
      'an alias of a variable that changes': 'let a=1;const b=a;a=2;log(b)',
      'an alias of a var in a loop':
        'const all=[];for(const i of[1,2]){var a=i;const b=a;all.push(()=>b)}log(all.map(f=>f()))',
      'an alias under a name that hides it': 'const a=[1];{const b=a;{const a=[2];log(a,b)}}',
      'an object that is written': 'var a={b:1,c:2};a.b++;[a.c]=[5];log(a.b,a.c)',
      'an object that escapes': 'var a={b:1};log(a.b,a)',
      'an object with a method':
        'function f(){return this.c}var a={b:f,c:1},d={b(){return this.c},c:2};log(a.b(),d.b())',
      'a property that the object lacks': 'var a={b:1};log(a.b,a.c)',
      'a pattern that remembers its place': 'var a=/b/g,f=()=>a.test("b");log(f(),f())',
      'a function whose identity matters': 'var f=()=>1,get=()=>f;log(get()===get())',
      'a function that calls itself': 'function f(n){return n?n*f(n-1):1}log(f(4))',
      'an argument that changes later': 'let a=1;const later=(b=>()=>b)(a);a=2;log(later())',
      'a parameter that changes': 'const a=[1];log((b=>(b=[2],b))(a),a)',
      'arguments among others':
        'const a=[1];log(((b,c,d=b,{length:e}=c)=>[b,c,d,e])(a,"xy"),(function(b){return arguments.length})(a))',
      'a generator': 'const a=[1];function*f(b,c){yield*b;yield c}log([...f(a,2)])',
      'a property that is assigned': 'const a={b$$1:1},{b$$1:c}=a;a.b$$1=2;log(c)',
      'a property that a closure in a constructor assigns':
        'class A{constructor(){this.b$$1=1;this.c$$1=()=>{this.b$$1++}}}const a=new A,{b$$1:b}=a;a.c$$1();log(b)',
      'a property that a constructor assigns twice':
        'new class{constructor(){this.b$$1=1;const{b$$1:b}=this;this.b$$1=2;log(b)}}',
      'a getter': 'let n=0;const a={get b$$1(){return++n}},{b$$1:c}=a;log(c,c)',
      'a property that others may set': 'const a={b$$0:1},{b$$0:c}=a;Object.assign(a,{b$$0:2});log(c)',
      'a pattern on a variable that changes': 'let a={b$$1:1};const{b$$1:c}=a;a={b$$1:2};log(c)',
      'a pattern with a default and a rest':
        'const a={b$$1:1,c$$1:void 0,d:3},{b$$1:b,c$$1:c=2,...rest}=a;log(b,c,rest)',
      'a pattern in a loop': 'for(const{b$$1:b}of[{b$$1:1},{b$$1:2}])log(b)',
      'an unread property with an effect': 'log({a$$1:log(1),b$$1:2}.b$$1)',
      'a property that is only tested for': 'log("a$$1"in{a$$1:1})',
    }),
  )('keeps the meaning with %s', (_, body) => {
    expect(logOf(simplify(wrap(body)))).toEqual(logOf(wrap(body)));
  });

  test('leaves nothing of a dictionary, a pattern or an unread property', () => {
    const code = wrap(`var inner={hello$$1:name=>"Hi "+name},words={inner$$2:inner};
      function greet({name$$3:name}){const say=words.inner$$2;return say.hello$$1(name)}
      log(greet({name$$3:"you",unread$$3:1}))`);
    const simple = simplify(code);
    expect(logOf(simple)).toEqual(['["Hi you"]']);
    expect(simple).not.toMatch(/\.hello|\.inner|unread|\{name\$\$3:name/);
  });

  test('refuses a private property that is read and never set', () => {
    expect(() => simplify(wrap('log({lost$$1:1}.lost$$2)'))).toThrow('lost$$2');
  });
});

test('a text that is written often is written once, but not where it is a key or a template', () => {
  const code = wrap(
    `log(${Array(12).fill('typeof`often`,Math.min(1,2)')},\`often\`in{often:1},String.raw\`often\`)`,
  );
  const named = applyPass(code, nameAtoms);
  expect(logOf(named)).toEqual(logOf(code));
  expect([named.match(/`often`/g).length, named.match(/Math/g).length]).toEqual([3, 1]);
});
