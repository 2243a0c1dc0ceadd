/* Says written rules in words: the author's own, or those for a shape that is recognised. */
import { message, type Message } from '@bean-game/messages';
import { usualRules, type Summand } from '../game/game';
import type { Ruleset } from '../game/ruleset';
import { octalOf } from '../solve/octal/shape';
import { raysOf } from '../solve/rays/shape';
import { subtractionOf } from '../solve/subtraction/shape';
import { takesUpTo } from '../solve/subtraction/takes';
import { attempt, drain, SLICE } from '../support/work';
import { isFinite } from '../terms/interval-arithmetic';
import { atLeast, subtract, variable } from '../terms/terms';

const DESCRIPTION = /^[^#\n]*#[ \t]*description[ \t]*:(.*)/gim;
/** A longer list is harder to read than the notation. */
const MOST_LISTED = 8;
const LARGEST_LISTED = 1000n;
const MOST_STEPS = 20 * SLICE;

/** What the comments that start `# description:` say, as one paragraph. */
export function describedIn(gameText: string): string | undefined {
  const lines = [...gameText.matchAll(DESCRIPTION)].map(([, line]) => line.trim());
  return lines.join(' ').trim() || undefined;
}

/** The catalogue's words, or else those for a set of takes, for rays or for an octal game. */
export function rulesInWords(summand: Summand): Message | undefined {
  if (summand.description) return summand.description;
  const ruleset = usualRules(summand);
  const isPlain = ruleset.counters.length === 0 && !ruleset.coins;
  return isPlain ? (takesInWords(ruleset) ?? raysInWords(ruleset) ?? octalInWords(ruleset)) : undefined;
}

/** Whether rules of one heap and one counter never take more than the counter says, as in Fibonacci Nim. */
export function isCounterALimit({ heaps, counters, rules }: Ruleset): boolean {
  if (heaps.length !== 2 || counters.length !== 1 || rules.length === 0) return false;
  return rules.every(({ results, guards, splits }) => {
    const limit = atLeast(variable(1), subtract(variable(0), results[0]));
    return !splits && guards.some(({ key }) => key === limit.key);
  });
}

function takesInWords(ruleset: Ruleset): Message | undefined {
  const shape = subtractionOf(ruleset);
  if (!shape) return undefined;
  if (shape.interval) {
    const [least, most] = shape.interval;
    return message('rules.takeBetween', { least, most: isFinite(most) ? most : undefined });
  }
  if (shape.largest > LARGEST_LISTED) return undefined;
  const takes = drain(attempt(takesUpTo(ruleset, Number(shape.largest)), MOST_STEPS));
  if (!takes || takes.length === 0 || takes.length > MOST_LISTED) return undefined;
  return message('rules.takeOneOf', { takes: [...takes] });
}

function raysInWords(ruleset: Ruleset): Message | undefined {
  const steps = raysOf(ruleset)?.steps;
  if (!steps || steps.length > MOST_LISTED || ruleset.heaps.length > 2) return undefined;
  if (ruleset.heaps.length === 1)
    return message('rules.takeMultiple', { lots: steps.map(([step]) => -step) });
  return message('rules.rays', { steps });
}

function octalInWords(ruleset: Ruleset): Message | undefined {
  const octal = octalOf(ruleset);
  if (!octal) return undefined;
  const ways = octal.digits
    .map((digit, take) => ({ take, rows: [0, 1, 2].filter((rows) => digit & (1 << rows)) }))
    .filter(({ rows }) => rows.length > 0);
  if (ways.length === 0 || ways.length > MOST_LISTED) return undefined;
  return message('rules.octal', { ways, unequal: octal.unequal });
}
