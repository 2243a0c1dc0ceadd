import { expect, test } from 'vitest';
import { finder } from './search';

/** Every text of up to five of these pieces. */
const PIECES = ['if', 'f', ' ', '1', '𝑥'];
const textsOf = (count: number): string[] =>
  count === 0 ? [''] : ['', ...textsOf(count - 1).flatMap((text) => PIECES.map((piece) => piece + text))];

const placesOf = (matches: Iterable<RegExpExecArray>) => [...matches].map((match) => [match.index, ...match]);

test.each([
  [{ find: /(f)1?/ }, /(f)1?/giu],
  [{ after: /\bif\b\s*/, find: /\w+/ }, /(?<=\bif\b\s*)\w+/giu],
  [{ after: /^|\d/, find: /\p{L}/u }, /(?<=^|\d)\p{L}/giu],
  [{ after: /\d/, find: /(?=\d)/ }, /(?<=\d)(?=\d)/giu],
  [{ after: /^if.*/, notAfter: /\p{L}/u, find: /\d\d?/ }, /(?<=^if.*)(?<!\p{L})\d\d?/giu],
])('%o finds what %o does', (search, lookingBehind) => {
  const texts = textsOf(5);
  const matchesIn = finder(search);
  expect(texts.map((text) => placesOf(matchesIn(text)))).toEqual(
    texts.map((text) => placesOf(text.matchAll(lookingBehind))),
  );
});
