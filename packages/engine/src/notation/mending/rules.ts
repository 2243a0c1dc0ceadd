/* Rules with their parts joined in other ways than the notation's. */
import { joinConditions } from './commas';
import { CONDITIONS } from './conditions';
import {
  allOf,
  BRACKETS,
  NAME,
  namesIn,
  pattern,
  RESULT,
  rewrite,
  splitOutsideBrackets,
  type Mender,
  type Mistake,
} from './mender';
import { SPELLINGS } from './spellings';

/** Up to and including the arrow. */
export const HEAD = pattern`(?:(?:symmetric|any)\b\s*)*(?:${NAME}|\([^()]*\))\s*(?:--?>|=>)\s*`;
/** The rest of a rule, which captures its guard if it has one. */
export const GUARD = /(?:\s+if\b\s*([^;\n]+))?$/;

const TEST = /[=<>≡]|\b(?:in|is|even|odd|prime|divides|between|from|at most|up to)\b/;
const CONDITION = pattern`(?![^;\n]*->)(?=[^;\n]*${TEST})[^;\n]+`;
const NEXT_STATEMENT = /\s*[;\n]\s*/;
const MEANS_IF =
  /,?\s+(?:when(?:ever)?|for(?: some| any| each)?|with|provided(?: that)?|such that|only if|iff|and|\|)\s|[,:]/;
const ALTERNATIVE = /,?\s*\bor\b|,|\s\|\s/;
const SET = /\{([^{}]*)\}|\((\d+\s*\.{2,3}\s*\d+|\d+(?:(?:\s*,\s*|\s+or\s+)\d+)+)\)|(\d+\s*\.{2,3}\s*\d+)/;

export const ruleOf = (start: string, guard: string): string => (guard ? `${start} if ${guard}` : start);

/** The names in a rule's results that are not in its head. */
function choicesOf(head: string, results: string): string[] {
  return namesIn(results).filter((name) => !namesIn(head.replace('(', ' (')).includes(name));
}

/** Whether a condition is about a choice of this rule. One about the heaps alone may be meant as a `where` line. */
function limitsChoice(head: string, results: string, condition: string): boolean {
  return choicesOf(head, results).some((name) => namesIn(condition).includes(name));
}

function guardOfItsOwn(
  [head, results, condition]: readonly string[],
  { before }: Mistake,
): string | undefined {
  // After several rules with the same choice, it may be meant for all of them.
  const unguarded = before.split(/[;\n]/).filter((statement) => !/\bif\b/i.test(statement));
  const mayBeShared = unguarded.some((statement) => limitsChoice(head, statement, condition));
  return limitsChoice(head, results, condition) && !mayBeShared
    ? ruleOf(head + results, condition)
    : undefined;
}

function ruleForEach([head, list, guard]: readonly string[]): string | undefined {
  const items = splitOutsideBrackets(list, ALTERNATIVE);
  const [taking] = /^\p{L}+\s*-\s*(?=\d+$)/u.exec(items[0]) ?? [''];
  const results = items.map((item) => (/^[1-9]\d*$/.test(item) ? taking + item : item));
  // "x -> a, x - a" may be a split, and a guard on the heaps alone may be for the last result only.
  const areAlternatives =
    /\bor\b|\s\|\s/i.test(list) || results.every((each) => /^\(.*,|^\p{L}+\s*-\s*\d+$/u.test(each));
  const isGuardShared = !guard || results.every((each) => limitsChoice(head, each, guard));
  if (!areAlternatives || !isGuardShared || results.some((each) => /^[1-9]\d*$/.test(each))) return undefined;
  return results.map((each) => ruleOf(head + each, guard)).join('; ');
}

function choiceForSet(groups: readonly string[], { before }: Mistake, passage: string): string | undefined {
  const [start, inBraces, inBrackets, bare, rest, guard] = groups;
  const members = splitOutsideBrackets(inBraces || inBrackets || bare, ALTERNATIVE).join(', ');
  const taken = [...namesIn(passage), ...(before.match(/(?<=\blet\s+)\w+/gi) ?? [])];
  const choice = [...'nkma'].find((name) => !taken.includes(name));
  // Two sets may be one choice or two.
  if (!choice || SET.test(rest)) return undefined;
  return ruleOf(start + choice + rest, allOf([`${choice} in {${members}}`, guard]));
}

export const RULE_MENDERS: readonly Mender[] = [
  ...SPELLINGS,
  rewrite(/^(?:symm?etric(?:al(?:ly)?)?|simm?etric|sym)\b\s*:?\s*(?=\()/, 'symmetric '),
  rewrite(/^(\(.*->.*?)[\s,]+\(?symmetric(?:ally)?\)?$/, 'symmetric $1'),
  rewrite(/(?<=\bif\b[^;\n]*)=>/, '>='),

  // k = 3
  rewrite(pattern`(?<=^|[;\n]\s*)(?:const\s+|var\s+)?(${NAME})\s*:?=\s*(\d+)$`, 'let $1 = $2'),

  // x, y -> x - n, y and [x, y] -> [x - n, y]
  rewrite(pattern`^((?:symmetric\s+)?)(${NAME}(?:\s*,\s*${NAME})+)(?=\s*->)`, '$1($2)'),
  rewrite(
    /(?<!\bin\s*)\[((?:(?!->|\.\.)[^[\]])*)\](?=.*->)|(?<=->.*)(?<!\bin\s*)\[((?:(?!\.\.)[^[\]])*)\]/,
    '($1$2)',
  ),
  rewrite(pattern`^(${HEAD})(${RESULT}(?:\s*,\s*${RESULT})+)${GUARD}`, ([head, results, guard]) => {
    const heaps = splitOutsideBrackets(results, /,/);
    const isTuple = heaps.length === head.split(',').length && !/^\(.*,/.test(heaps[0]);
    return isTuple ? ruleOf(`${head}(${results})`, guard) : undefined;
  }),

  // x -> x - 1, x -> x - 2
  rewrite(pattern`(?<=->.*[^\s,;])\s*(?:,\s*or\b|,|\sor\b|\sand\b)\s*(?=${HEAD})`, '; '),

  // x -> x - n, n <= 3
  rewrite(pattern`^(${HEAD}${RESULT})\s*${MEANS_IF}\s*(?!if\b|where\b)(${CONDITION})$`, '$1 if $2'),
  rewrite(pattern`^(${HEAD}${RESULT})\s+(?=${BRACKETS}$)\((?:if\s+)?(${CONDITION})\)$`, '$1 if $2'),
  rewrite(pattern`^(${HEAD}${RESULT})\s+unless\s+(${CONDITION})$`, '$1 if not ($2)'),
  rewrite(pattern`^(${HEAD})(${RESULT}),? +where\s+(${CONDITION})$`, ([head, results, condition]) =>
    limitsChoice(head, results, condition) ? ruleOf(head + results, condition) : undefined,
  ),

  // x -> x - n; n <= 3
  rewrite(pattern`${NEXT_STATEMENT}(?=(?:if|when|and|or)\b)`, ' '),
  rewrite(pattern`^(${HEAD})(${RESULT})${NEXT_STATEMENT}(?:where\s+)?(${CONDITION})$`, guardOfItsOwn),

  // x -> x - 1; x - 2
  rewrite(
    pattern`^(${HEAD})([^;\n]+${NEXT_STATEMENT})(?:->\s*)?(${RESULT})${GUARD}`,
    ([head, first, results, guard]) => {
      const usesHeap = namesIn(results).length > choicesOf(head, results).length;
      return usesHeap ? head + first + ruleOf(head + results, guard) : undefined;
    },
  ),

  // x -> x - 1 or x - 2, x -> {x - 1, x - 2} and x -> x ± 1
  rewrite(pattern`^(${HEAD})\{([^{}]+,[^{}]+)\}$`, ([head, list]) => {
    return head + splitOutsideBrackets(list, /,/).join(' or ');
  }),
  rewrite(pattern`^(${HEAD})(${RESULT}(?:\s*${ALTERNATIVE}\s*${RESULT})+)${GUARD}`, ruleForEach),
  rewrite(pattern`^(${HEAD}(?:(?!\bif\b)[^±;\n])*)±([^±;\n]*)$`, '$1-$2; $1+$2'),

  // x -> x - {1, 3, 4}
  rewrite(pattern`^(${HEAD}(?:(?!\b(?:if|in)\b)[^;\n])*?[-+*/]\s*)${SET}([^;\n]*?)${GUARD}`, choiceForSet),

  ...CONDITIONS,

  // if n >= 2, n <= 4
  rewrite(/(?<=\b(?:if|where)\s+)([^;\n]+)$/, ([list]) => joinConditions(list, 'guard')),
];
