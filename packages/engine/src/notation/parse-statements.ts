import { message, type Message } from '@bean-game/messages';
import type { ErrorCode } from '../support/errors';
import { LIMITS } from '../support/limits';
import { ExpressionParser } from './parse-expression';
import type { Expression, Name, RuleStatement, Statement } from './syntax';
import type { Expectation, Tokens } from './tokens';

export function parseStatements(tokens: Tokens): Statement[] {
  const parser = new ExpressionParser(tokens);
  const statements: Statement[] = [];
  while (!tokens.at('')) {
    if (tokens.accept(';')) continue;
    // "misere" may stand alone or lead a rule, as it leads a game's name.
    if (tokens.accept('misere')) {
      statements.push({ kind: 'misere' });
      continue;
    }
    statements.push(parseStatement(tokens, parser));
    if (!tokens.at('')) tokens.expect(';', 'expected.endOfStatement');
  }
  return statements;
}

/** One expression that is the whole text. */
export function parseWholeExpression(tokens: Tokens): Expression {
  tokens.skip(';');
  const expression = new ExpressionParser(tokens).expression();
  tokens.skip(';');
  tokens.expect('', 'expected.endOfCondition');
  return expression;
}

function parseStatement(tokens: Tokens, parser: ExpressionParser): Statement {
  if (tokens.accept('where')) return { kind: 'where', condition: parser.expression() };
  if (!tokens.accept('let')) return parseRule(tokens, parser);
  const name = parseName(tokens, 'expected.constantName');
  tokens.expect('=', 'expected.equalsSign');
  return { kind: 'let', name, value: parser.expression() };
}

function parseName(tokens: Tokens, wanted: Expectation): Name {
  if (tokens.peek().kind !== 'name') throw tokens.unexpected(wanted);
  const { text, span } = tokens.next();
  return { name: text, span };
}

function parseHead(tokens: Tokens): Name[] {
  if (!tokens.accept('(')) return [parseName(tokens, 'expected.rule')];
  const head = [parseName(tokens, 'expected.heapName')];
  while (tokens.accept(',')) head.push(parseName(tokens, 'expected.heapName'));
  tokens.expect(')', 'expected.endOfHead');
  return head;
}

function parseRule(tokens: Tokens, parser: ExpressionParser): RuleStatement {
  const first = tokens.peek().span;
  const symmetric = tokens.accept('symmetric');
  const head = parseHead(tokens);
  if (head.length > LIMITS.headHeaps) {
    throw tokens.error(
      tokens.spanFrom(first),
      'limit-size',
      message('notation.headTooLong', { most: LIMITS.headHeaps }),
    );
  }
  tokens.expect('->', tokens.at(',') ? 'expected.headBrackets' : 'expected.arrow');
  const { results, splits } = parseResults(tokens, parser, head.length);
  if (tokens.at(',') && tokens.at('if', 1)) tokens.next();
  const guard = tokens.accept('if') ? parser.expression() : undefined;
  return { kind: 'rule', symmetric, head, results, splits, guard, span: tokens.spanFrom(first) };
}

type Results = Pick<RuleStatement, 'results' | 'splits'>;

/** What follows the arrow in a rule whose head names this many heaps. */
function parseResults(tokens: Tokens, parser: ExpressionParser, heaps: number): Results {
  const start = tokens.peek().span;
  const refuse = (code: ErrorCode, reason: Message): never => {
    throw tokens.error(tokens.spanFrom(start), code, reason);
  };
  const isBare = heaps === 1 && !atTuple(tokens);
  const { results, splits } = isBare ? asResults(parser.expression()) : parseTuple(tokens, parser);
  if (!splits && results.length !== heaps) {
    const cure = message(heaps === 1 ? 'cure.split' : 'cure.sizeForEach');
    refuse('bad-rule', message('notation.wrongResults', { heaps, results: results.length, cure }));
  }
  if (tokens.at('+')) refuse('bad-rule', message('notation.splitOfSeveral'));
  if (results.length > LIMITS.headHeaps) {
    refuse('limit-size', message('notation.splitTooLong', { most: LIMITS.headHeaps }));
  }
  return { results, splits };
}

function parseTuple(tokens: Tokens, parser: ExpressionParser): Results {
  tokens.expect('(', 'expected.results');
  return { results: parser.bracketedList(), splits: false };
}

/** A sum whose terms are all in brackets, such as `(a) + (x - a)`, is a split. */
function asResults(result: Expression): Results {
  const parts = result.kind === '+' && !result.bracketed ? result.args : [result];
  const splits = parts.length > 1 && parts.every((part) => part.bracketed);
  return { results: splits ? parts : [result], splits };
}

/** Whether a bracket opens here that has a comma at its own level. */
function atTuple(tokens: Tokens): boolean {
  if (!tokens.at('(')) return false;
  for (let ahead = 1, depth = 1; depth > 0 && !tokens.at('', ahead); ahead++) {
    if (tokens.at('(', ahead) || tokens.at('{', ahead)) depth++;
    if (tokens.at(')', ahead) || tokens.at('}', ahead)) depth--;
    if (depth === 1 && tokens.at(',', ahead)) return true;
  }
  return false;
}
