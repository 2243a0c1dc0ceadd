import { message, type Message } from '@bean-game/messages';
import type { Part } from '../game/ruleset';
import type { ErrorCode } from '../support/errors';
import { LIMITS } from '../support/limits';
import type { ExpressionParser } from './parse-expression';
import type { Expression, RuleStatement } from './syntax';
import type { Tokens } from './tokens';

/* What follows a rule's arrow: `x - n`, `(x - n, y)`, `(a) + (x - a)`, `(a, y) + (x - a, y)` or `n copies of (x / n)`. */

type Results = Pick<RuleStatement, 'parts' | 'splits'>;

/** `heaps` is how many the head names. A rule that says `any` may leave any number in their place. */
export function parseResults(tokens: Tokens, parser: ExpressionParser, heaps: number, any: boolean): Results {
  const start = tokens.peek().span;
  const refuse = (code: ErrorCode, reason: Message): never => {
    throw tokens.error(tokens.spanFrom(start), code, reason);
  };
  const isOneExpression = (heaps === 1 || any) && !atTuple(tokens) && !hasCopies(tokens);
  const { parts, splits } = isOneExpression ? asResults(parser.expression()) : parseParts(tokens, parser);
  const misfit = any ? undefined : parts.find((part) => part.heaps.length !== heaps);
  if (misfit) {
    const cure = message(heaps === 1 ? 'cure.split' : 'cure.sizeForEach');
    refuse('bad-rule', message('notation.wrongResults', { heaps, results: misfit.heaps.length, cure }));
  }
  if (parts.flatMap((part) => part.heaps).length > LIMITS.headHeaps) {
    refuse('limit-size', message('notation.splitTooLong', { most: LIMITS.headHeaps }));
  }
  return { parts, splits };
}

/** A sum whose terms are all in brackets, such as `(a) + (x - a)`, is a split. */
function asResults(result: Expression): Results {
  const terms = result.kind === '+' && !result.bracketed ? result.args : [result];
  const splits = terms.length > 1 && terms.every((term) => term.bracketed);
  return { parts: (splits ? terms : [result]).map((heap) => ({ heaps: [heap] })), splits };
}

function parseParts(tokens: Tokens, parser: ExpressionParser): Results {
  const parts = [parsePart(tokens, parser)];
  while (tokens.accept('+')) parts.push(parsePart(tokens, parser));
  return { parts, splits: parts.length > 1 || parts[0].copies !== undefined };
}

function parsePart(tokens: Tokens, parser: ExpressionParser): Part<Expression> {
  const copies = atCopies(tokens, lengthOfOperand(tokens)) ? parseCount(tokens, parser) : undefined;
  tokens.expect('(', copies || hasCopies(tokens) ? 'expected.copies' : 'expected.results');
  return { heaps: parser.bracketedList(), copies };
}

/** A name, a number or an expression in brackets, and the words `copies of`. */
function parseCount(tokens: Tokens, parser: ExpressionParser): Expression {
  const count = parser.atom();
  tokens.next();
  tokens.next();
  return count;
}

function atCopies(tokens: Tokens, ahead: number): boolean {
  return (tokens.atWord('copies', ahead) || tokens.atWord('copy', ahead)) && tokens.atWord('of', ahead + 1);
}

function hasCopies(tokens: Tokens): boolean {
  const atEnd = (ahead: number): boolean => ['', ';', 'if'].some((symbol) => tokens.at(symbol, ahead));
  for (let ahead = 0; !atEnd(ahead); ahead++) if (atCopies(tokens, ahead)) return true;
  return false;
}

/** The tokens from an opening bracket here to its closing one, each with its depth. */
function* insideBracket(tokens: Tokens): Generator<{ ahead: number; depth: number }> {
  for (let ahead = 1, depth = 1; depth > 0 && !tokens.at('', ahead); ahead++) {
    if (tokens.at('(', ahead) || tokens.at('{', ahead)) depth++;
    if (tokens.at(')', ahead) || tokens.at('}', ahead)) depth--;
    yield { ahead, depth };
  }
}

/** How many tokens the next name, number or bracket takes. */
function lengthOfOperand(tokens: Tokens): number {
  return tokens.at('(') ? 1 + [...insideBracket(tokens)].length : 1;
}

/** Whether a bracket opens here that has a comma at its own level. */
function atTuple(tokens: Tokens): boolean {
  return (
    tokens.at('(') &&
    [...insideBracket(tokens)].some(({ ahead, depth }) => depth === 1 && tokens.at(',', ahead))
  );
}
