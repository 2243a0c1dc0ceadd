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
const CONDITION = pattern`(?!\s|if\b|where\b|[^;\n]*->)(?=[^;\n]*${TEST})[^;\n]+`;
const NEXT_STATEMENT = /\s*[;\n]\s*/;
const MEANS_IF =
  /,?\s+(?:when(?:ever)?|for(?: some| any| each)?|with|provided(?: that)?|such that|only if|iff|and|\|)\s|[,:]/;
const ALTERNATIVE = /,?\s*\bor\b|,|\s\|\s/;
const RANGE = /\d+\s*(?:\.{2,3}|to)\s*\d+/;
const SET = pattern`\{([^{}]*)\}|\((${RANGE}|\d+(?:(?:\s*,\s*|\s+or\s+)\d+)+)\)|(${RANGE})`;

export const ruleOf = (start: string, guard: string): string => (guard ? `${start} if ${guard}` : start);

/** The names in a rule's results that are not in its head. */
function choicesOf(head: string, results: string): string[] {
  return namesIn(results).filter((name) => !namesIn(head.replace('(', ' (')).includes(name));
}

function usesHeap(head: string, results: string): boolean {
  return namesIn(results).length > choicesOf(head, results).length;
}

/** Whether a condition is about a choice of this rule. One about the heaps alone may be meant as a `where` line. */
function limitsChoice(head: string, results: string, condition: string): boolean {
  return choicesOf(head, results).some((name) => namesIn(condition).includes(name));
}

/** After several rules with the same choice, a condition may be meant for all of them. */
function mayBeShared(earlier: string, head: string, condition: string): boolean {
  const unguarded = earlier.split(/[;\n]/).filter((statement) => !/\bif\b/i.test(statement));
  return unguarded.some((statement) => limitsChoice(head, statement, condition));
}

function guardOnTheSameLine(
  [head, results, condition]: readonly string[],
  { before }: Mistake,
): string | undefined {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  return mayBeShared(line, head, condition) ? undefined : ruleOf(head + results, condition);
}

function guardOfItsOwn(
  [head, results, guard, condition]: readonly string[],
  { before }: Mistake,
): string | undefined {
  const isPlain = limitsChoice(head, results, condition) && !mayBeShared(before, head, condition);
  const whole = guard ? joinConditions(`${guard}, ${condition}`, 'guard') : condition;
  return isPlain && whole ? ruleOf(head + results, whole) : undefined;
}

function ruleForEach([head, list, guard]: readonly string[]): string | undefined {
  const items = splitOutsideBrackets(list, ALTERNATIVE);
  const [taking] = /^\p{L}+\s*-\s*(?=\d+$)/u.exec(items[0]) ?? [''];
  const results = items.map((item) => (/^[1-9]\d*$/.test(item) ? taking + item : item));
  // "x -> a, x - a" may be a split, and a guard on the heaps alone may be for the last result only.
  const isTaking = (each: string): boolean => /^\p{L}+\s*-\s*\d+$/u.test(each);
  const areTuples = results.every((each) => /^\(.*,/.test(each));
  const areTakings = results.some(isTaking) && results.every((each) => /^\p{L}+\s*[-/]/u.test(each));
  const areAlternatives = /\bor\b|\s\|\s/i.test(list) || areTuples || areTakings;
  const isGuardShared = !guard || results.every((each) => limitsChoice(head, each, guard));
  if (!areAlternatives || !isGuardShared || results.some((each) => /^[1-9]\d*$/.test(each))) return undefined;
  return results.map((each) => ruleOf(head + each, guard)).join('; ');
}

function choiceForSet(groups: readonly string[], { before }: Mistake, passage: string): string | undefined {
  const [start, inBraces, inBrackets, bare, rest, guard] = groups;
  const members = splitOutsideBrackets(inBraces || inBrackets || bare, ALTERNATIVE).join(', ');
  const constants = [...before.matchAll(/\blet\s+(\w+)/gi)].map(([, name]) => name);
  const taken = [...namesIn(passage), ...constants];
  const choice = [...'nkma'].find((name) => !taken.includes(name));
  // Two sets may be one choice or two.
  if (!choice || SET.test(rest)) return undefined;
  return ruleOf(start + choice + rest, allOf([`${choice} in {${members}}`, guard]));
}

export const RULE_MENDERS: readonly Mender[] = [
  ...SPELLINGS,
  rewrite(/^(?:symm?etric(?:al(?:ly)?)?|simm?etric|sym)\b\s*:?\s*(?=\()/, 'symmetric '),
  rewrite(/^(\(.*->.*?)[\s,]+\(?symmetric(?:ally)?\)?$/, 'symmetric $1'),
  rewrite({ after: /\bif\b[^;\n]*/, find: /=>/ }, '>='),

  rewrite(pattern`^if\s+(.+?)(?:,?\s+then\s|[,:])\s*(${HEAD}${RESULT})$`, '$2 if $1'),

  // x = x - 1
  rewrite(
    pattern`^(${NAME}|\([^()]*\))\s*(?::?=|>|\bto\b|\bbecomes\b)\s*(${RESULT})(?=$|\s+if\b)`,
    ([head, results], { code }) =>
      code === 'unknown-game' && usesHeap(head, results) ? `${head} -> ${results}` : undefined,
  ),

  // (x, y) -> (x - n, y, with a bracket too few or too many
  rewrite(pattern`^(${HEAD}\(${RESULT}(?:\s*,\s*${RESULT})+)(?=$|\s+if\b)`, '$1)'),
  rewrite(pattern`^(${HEAD}${BRACKETS})\)(?=$|\s+if\b)`, '$1'),

  // x -> (a, x - a)
  rewrite(pattern`^(${NAME})\s*->\s*\((\p{L}),\s*(\1\s*-[^(),]*\2[^(),]*)\)`, '$1 -> ($2) + ($3)'),

  // k = 3
  rewrite(
    { after: /^|[;\n]\s*/, find: pattern`(?:const\s+|var\s+)?(${NAME})\s*:?=\s*(\d+)$` },
    'let $1 = $2',
  ),

  // x, y -> x - n, y and [x, y] -> [x - n, y]
  rewrite(pattern`^((?:symmetric\s+)?)(${NAME}(?:\s*,\s*${NAME})+)(?=\s*->)`, '$1($2)'),
  rewrite({ notAfter: /\bin\s*/, find: /\[((?:(?!->|\.\.)[^[\]])*)\]/ }, ([inside], _, passage) =>
    passage.includes('->') ? `(${inside})` : undefined,
  ),
  rewrite(pattern`^(${HEAD})(${RESULT}(?:\s*,\s*${RESULT})+)${GUARD}`, ([head, results, guard]) => {
    const heaps = splitOutsideBrackets(results, /,/);
    const isTuple = heaps.length === head.split(',').length && !/^\(.*,/.test(heaps[0]);
    return isTuple ? ruleOf(`${head}(${results})`, guard) : undefined;
  }),

  // x -> x - 1, x -> x - 2
  rewrite({ after: /->.*[^\s,;]/, find: pattern`\s*(?:,\s*or\b|,|\sor\b|\sand\b)\s*(?=${HEAD})` }, '; '),
  rewrite({ after: /->.*\)/, find: pattern`\s+(?=${HEAD})` }, '; '),

  // x -> x - n, n <= 3
  rewrite(pattern`^(${HEAD})(${RESULT})\s*${MEANS_IF}\s*(${CONDITION})$`, guardOnTheSameLine),
  rewrite(pattern`^(${HEAD}${RESULT})\s+(?=${BRACKETS}$)\((?:if\s+)?(${CONDITION})\)$`, '$1 if $2'),
  rewrite(pattern`^(${HEAD}${RESULT})\s+unless\s+(${CONDITION})$`, '$1 if not ($2)'),
  rewrite(pattern`^(${HEAD})(${RESULT}),? +where\s+(${CONDITION})$`, (groups, mistake) => {
    const [head, results, condition] = groups;
    return limitsChoice(head, results, condition) ? guardOnTheSameLine(groups, mistake) : undefined;
  }),

  // x -> x - n; n <= 3
  rewrite(pattern`${NEXT_STATEMENT}(?=(?:if|when|and|or)\b)`, ' '),
  rewrite(
    pattern`^(${HEAD})(${RESULT})(?:\s+if\s+([^;\n]+))?${NEXT_STATEMENT}(?:where\s+)?(${CONDITION})$`,
    guardOfItsOwn,
  ),

  // x -> x - 1; x - 2
  rewrite(
    pattern`^(${HEAD})([^;\n]+${NEXT_STATEMENT})(?:->\s*)?(${RESULT})${GUARD}`,
    ([head, first, results, guard]) =>
      usesHeap(head, results) ? head + first + ruleOf(head + results, guard) : undefined,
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
  rewrite({ after: /\b(?:if|where)\s+/, find: /([^;\n]+)$/ }, ([list]) => joinConditions(list, 'guard')),
];
