/*
 * In `(x, y) -> (x - n*y, y)`, the heap x bounds the choice n only while y is not 0. The cure is the guard `y > 0`.
 * A bound such as `n <= x` would not do: it makes taking nothing a legal move.
 */
import { allOf, BRACKETS, NAME, namesIn, pattern, rewrite, type Mender } from './mender';
import { GUARD, HEAD, ruleOf } from './rules';
import { finder } from './search';

const FACTOR = pattern`${NAME}?${BRACKETS}|\|[^|]*\||${NAME}|\d+`;
const productsIn = finder({ notAfter: /[\p{L}^]|\/\s*/u, find: pattern`${FACTOR}(?:\s*\*\s*\d*${FACTOR})+` });

/** What a choice is multiplied by in some results, other than numbers. */
function factorsOf(choice: string, results: string): string[] {
  return productsIn(results)
    .map(([product]) => product.match(new RegExp(FACTOR, 'giu')) ?? [])
    .filter((factors: string[]) => factors.includes(choice))
    .flat()
    .filter((factor) => factor !== choice && namesIn(factor).length > 0)
    .map((factor) => factor.replace(/^\((.*)\)$/, '$1'));
}

export const guardAgainstZero: Mender = rewrite(
  pattern`(${HEAD})([^;\n]+?)${GUARD}`,
  ([head, results, guard], { code, marked }) => {
    if (code !== 'unbounded-choice') return undefined;
    const tests = new Set(factorsOf(marked, results).map((factor) => `${factor} > 0`));
    const missing = [...tests].filter((test) => !guard.includes(test));
    return missing.length > 0 ? ruleOf(head + results, allOf([guard, ...missing])) : undefined;
  },
);
