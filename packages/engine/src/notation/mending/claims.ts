import { joinConditions } from './commas';
import { CONDITIONS } from './conditions';
import { pattern, rewrite, TERM, type Mender } from './mender';
import { SPELLINGS } from './spellings';

const EQUATION = pattern`${TERM}\s*=\s*${TERM}`;

export const CLAIM_MENDERS: readonly Mender[] = [
  ...SPELLINGS,

  // (x, y) is losing iff x = y
  rewrite(
    /^(?:(?:\([^()]*\)|\w+|(?:a|the) position) is (?:an? )?)?(?:losing|P)(?:[- ]positions?)?\s*(?:if and only if|iff?\b|(?:exactly )?when\b|<=>|⇔|:)/,
    '',
  ),
  rewrite(/^(?:g|sg|grundy)\s*\([\w\s,]+\)\s*=(?=[^=<>]*$)/, 'grundy ='),
  rewrite(/=>(?=\s*\w+\s*(?:$|and|or))/, '>='),
  rewrite({ notAfter: /\bin\s*/, find: /\[([^[\],]*)\]/ }, '($1)'),
  ...CONDITIONS,

  // x = 4k + 1
  rewrite(pattern`^(${EQUATION}(?:\s+or\s+${EQUATION})*)$`, ([equation], { code, marked }) => {
    const isIndex = code === 'unknown-name' && /^[ijkmnt]$/.test(marked);
    const hasPattern = isIndex && new RegExp(`[\\d*^]\\s*${marked}`).test(equation);
    return hasPattern ? `${equation} for some ${marked}` : undefined;
  }),

  // x = y, x = y + 1
  rewrite(/^([^]+)$/, ([list]) => joinConditions(list, 'claim')),
];
