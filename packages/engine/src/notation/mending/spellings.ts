/* Signs as TeX, other programming languages and prose spell them. */
import { namesIn, pattern, rewrite, TERM, type Mender } from './mender';

const TEX: Readonly<Record<string, string>> = {
  to: '->',
  rightarrow: '->',
  mapsto: '->',
  le: '<=',
  leq: '<=',
  ge: '>=',
  geq: '>=',
  ne: '!=',
  neq: '!=',
  in: 'in',
  notin: 'not in',
  cdot: '*',
  times: '*',
  mod: 'mod',
  bmod: 'mod',
  equiv: '≡',
  pm: '±',
  oplus: 'xor',
  land: 'and',
  wedge: 'and',
  lor: 'or',
  vee: 'or',
  dots: '..',
  ldots: '..',
  left: '',
  right: '',
};

export const SPELLINGS: readonly Mender[] = [
  // $x \to x - 2^{n}$
  rewrite(/\$|\\(?=[{}])|`/, ''),
  rewrite(/\\(?:text|mathrm|operatorname)\s*\{([^{}]*)\}/, '$1'),
  rewrite(/\\pmod\s*\{(\w+)\}/, '(mod $1)'),
  rewrite(/\\([a-z]+)/, ([word]) => (Object.hasOwn(TEX, word) ? ` ${TEX[word]} ` : undefined)),
  rewrite(/\^\{([^{},]+)\}/, '^($1)'),

  // x -> x // 2  // halve it
  rewrite(/^\/\/|\/\/(?=\s*(?!mod|xor)\p{L}{3,}(?:\s+(?!if\b)[\p{L}\d]|$))/u, '#'),
  rewrite(/\/\//, '/'),
  rewrite(/\bMath\./, ''),
  rewrite(/===/, '='),
  rewrite(/!==|=\/=|\/=|~=|=!/, '!='),
  rewrite(/=<|<\s+=/, '<='),
  rewrite(/>\s+=/, '>='),
  rewrite(/-\s+>|==>|->>|~>/, '->'),
  rewrite(/\+\/-|(\s)\+-|\+-(?=\s)/, '$1±'),
  rewrite({ after: /\s/, find: /\|\|(?=\s+\d)/ }, 'or'),
  rewrite(/\bmodulo\b/, 'mod'),
  // Between numbers, & would be the bitwise operation.
  rewrite({ after: pattern`[=<>]\s*${TERM}\s*`, find: pattern`&(?=\s*${TERM}\s*[=<>!])` }, ' and '),
  rewrite(/\bfloor\(\s*sqrt(\([^()]*\))\s*\)/, 'isqrt$1'),
  rewrite(
    /\bceil(?:ing)?\(\s*(\w+)\s*\/\s*(\d+)\s*\)/,
    ([top, bottom]) => `((${top} + ${BigInt(bottom) - 1n}) / ${bottom})`,
  ),
  rewrite({ after: /<=\s*/, find: /sqrt(?=\([^()]*\)\s*(?:$|and|or))/ }, 'isqrt'),

  // A full stop or a comma at the end, and the bullet or number of a list
  rewrite({ notAfter: /\./, find: /[.,]$/ }, ''),
  rewrite(/^(?:[-*•]|\d+[.)])\s+(?=.+->)/, ''),

  // n <= 1,000
  rewrite({ notAfter: /[\d,]/, find: /([1-9]\d{0,2}(?:,000)+)(?!,?\d)/ }, ([number]) =>
    number.replaceAll(',', ''),
  ),
  rewrite({ after: /[<>]=?\s*/, find: /([1-9]\d{0,2}(?:,\d{3})+)(?!\d)/ }, ([number]) =>
    number.replaceAll(',', ''),
  ),

  // n(n + 1) and (x - 1)(y - 1)
  rewrite({ notAfter: /[\p{L}_]/u, find: /(\p{L})\(/u }, ([name], _, passage) =>
    namesIn(passage).includes(name) ? `${name}*(` : undefined,
  ),
  rewrite({ after: /\([^(),]+\)/, find: /(?=\([^(),]+\)(?!\s*->))/ }, '*'),

  // (x, y) -> (x - ny, y)
  rewrite(
    { notAfter: /[\p{L}_]/u, find: /(\p{L})(\p{L})(?![\p{L}\d_(])/u },
    ([first, second], { code, marked }, passage) => {
      const isProduct = code === 'unknown-name' && marked === first + second;
      const hasKnownFactor = namesIn(passage).some((name) => name === first || name === second);
      return isProduct && hasKnownFactor ? `${first}*${second}` : undefined;
    },
  ),
];
