import { expect, test } from 'vitest';
import { en } from './en';
import { counted, oneOf, sentences } from './en/grammar';
import { message, render, say, type Dictionary } from './message';

/** A made-up language, so that these tests do not depend on any English sentence. */
const dictionary: Dictionary = {
  ...en,
  'cure.and': () => 'AND',
  'cure.product': ({ product }) => `PRODUCT(${product})`,
  'notation.notWhole': ({ written, cure }) => `NOT_WHOLE(${written}, ${cure})`,
  'notation.unknownName': ({ name, cures }) => `UNKNOWN(${name}, ${cures.join(' | ')})`,
  'position.wrongParts': ({ example }) =>
    example.map((heaps) => heaps.map((heap) => typeof heap)).join(' + '),
};

test('a message is its id and its values, and survives being sent to another thread', () => {
  expect(message('cure.and')).toStrictEqual({ id: 'cure.and' });
  const sent = structuredClone(message('cure.shiftChoice', { name: 'n', by: 3n }));
  expect(sent).toStrictEqual({ id: 'cure.shiftChoice', values: { name: 'n', by: 3n } });
});

test('messages inside a message are worded in the same language, at any depth', () => {
  const cure = message('cure.product', { product: message('cure.and') });
  expect(render(message('notation.notWhole', { written: '2.5', cure }), dictionary)).toBe(
    'NOT_WHOLE(2.5, PRODUCT(AND))',
  );
});

test('a list may mix messages and text', () => {
  const cures = ['text', message('cure.and'), message('cure.product', { product: 'a*b' })];
  expect(render(message('notation.unknownName', { name: 'ab', cures }), dictionary)).toBe(
    'UNKNOWN(ab, text | AND | PRODUCT(a*b))',
  );
});

test('other values reach the dictionary as they are', () => {
  const parts = message('position.wrongParts', { due: 2, given: 1, example: [[1n, 2], [3n]] });
  expect(render(parts, dictionary)).toBe('bigint,number + bigint');
});

test('text that is spelt like an id stays text', () => {
  expect(render(message('cure.product', { product: 'cure.and' }), dictionary)).toBe('PRODUCT(cure.and)');
});

test('English is the default', () => {
  expect(say('cure.product', { product: 'a*b' })).toBe(en['cure.product']({ product: 'a*b' }));
});

test('English counts, lists and runs of sentences', () => {
  expect([0, 1, 1000n].map((count) => counted(count, 'pin', 'pins'))).toEqual([
    '0 pins',
    '1 pin',
    '1,000 pins',
  ]);
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map(oneOf)).toEqual(['a', 'a or b', 'a, b or c']);
  expect(sentences('One.', undefined, 'Two.')).toBe('One. Two.');
});
