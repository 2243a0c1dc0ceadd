import { makeSummand, type Summand } from '../game/game';
import { ExpressionParser } from '../notation/parse-expression';
import { Resolver } from '../notation/resolve';
import { blank, failure, type Source } from '../notation/source';
import type { Expression } from '../notation/syntax';
import { Tokens } from '../notation/tokens';
import { quote, type ErrorCode } from '../support/errors';
import { isConstant } from '../terms/terms';
import { findEntry, nearestEntry } from './catalogue';
import type { Parameters } from './entry';

const MISERE = /\(\s*mis[eèé]re\s*\)|(?<!\p{L})mis[eèé]re(?!\p{L})/giu;

/** Reads `nim`, `misere kayles`, `bean(3, 1) + nim` and the like. */
export function readNames(source: Source): { summands: Summand[]; misere: boolean } {
  const text = source.text.replace(MISERE, blank);
  const named: Source = { ...source, text: text.replace(/[;\n]/g, ' ') };
  const summands: Summand[] = [];
  let start = 0;
  let depth = 0;
  for (const { 0: mark, index } of text.matchAll(/[({[\]})+]|$/g)) {
    if (mark === '' || (mark === '+' && depth === 0)) {
      summands.push(readName(named, start, index));
      start = index + 1;
    } else if (mark !== '+') depth += '({['.includes(mark) ? 1 : -1;
  }
  return { summands, misere: text !== source.text };
}

function readName(source: Source, from: number, to: number): Summand {
  const text = source.text.slice(from, to);
  const start = from + text.length - text.trimStart().length;
  const whole = text.trim();
  const refuse = (code: ErrorCode, message: string): never => {
    throw failure(source, source.span(start, start + whole.length), code, message);
  };
  const open = whole.search(/[({[\d.]|$/);
  const name = whole.slice(0, open).trim();
  const ruleExample = 'a rule with an arrow, such as "x -> x - n if n <= 3"';
  if (name === '' || /[=<>,*]/.test(name)) {
    const found = whole === '' ? 'A game is missing' : `${quote(whole)} is not a game`;
    refuse('unknown-game', `${found}. Write a name, such as "nim", or ${ruleExample}.`);
  }
  const entry =
    findEntry(name) ??
    refuse(
      'unknown-game',
      `There is no game ${quote(name)}. The nearest name is "${nearestEntry(name).name}". Or write ${ruleExample}.`,
    );
  if (open < whole.length && !entry.forms) {
    refuse('syntax', `${entry.name} takes no parameters. The position is given separately.`);
  }
  let [first, last] = [start + open, start + whole.length];
  // Twice, for subtraction({1, 3, 4}).
  for (let layer = 0; layer < 2 && /^\s*[({[]/.test(source.text.slice(first, last)); layer++) {
    const inner = source.text.slice(first, last);
    if (layer === 1 && !/^\s*\{[^{}]*\}\s*$/.test(inner)) break;
    if (!/[)}\]]\s*$/.test(inner))
      refuse('syntax', `The parameters of ${entry.name} need a closing bracket ")".`);
    [first, last] = [first + inner.search(/\S/) + 1, first + inner.trimEnd().length - 1];
  }
  return makeSummand(entry.create(parameters(source, first, last, (message) => refuse('syntax', message))));
}

function parameters(source: Source, first: number, last: number, refuse: Parameters['refuse']): Parameters {
  const text = source.text.slice(first, last);
  const ranges: Parameters['ranges'] = () => {
    const tokens = new Tokens({
      ...source,
      text: `${text})`,
      span: (start, end) =>
        source.span(first + Math.min(start, text.length), first + Math.min(end, text.length)),
    });
    const resolver = new Resolver(tokens);
    const value = (expression: Expression): bigint => {
      const sum = resolver.number(expression, (name) =>
        refuse(`A parameter is a number, not ${quote(name)}.`),
      );
      return isConstant(sum) ? sum.constant : refuse('A parameter must be a whole number.');
    };
    const members = new ExpressionParser(tokens).members(')');
    tokens.expect('', 'the end of the game');
    // To a reader 1-3 is a range, and to the parser it is -2.
    if (/^\s*\d+\s*-\s*\d+\s*$|,\s*\d+-\d+\s*(,|$)/.test(text))
      refuse('Write a range with two dots, as in 1..3.');
    return members.map(({ from, to }) => [value(from), value(to ?? from)]);
  };
  return {
    text: text.replace(/\s/g, '').toLowerCase(),
    ranges,
    numbers: () =>
      ranges().map(([from, to]) => (from === to ? from : refuse('Write single numbers here, not a range.'))),
    refuse,
  };
}
