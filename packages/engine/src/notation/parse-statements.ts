import { message } from '@bean-game/messages';
import { LIMITS } from '../support/limits';
import { ExpressionParser } from './parse-expression';
import { parseResults } from './parse-results';
import type { Expression, LetStatement, Name, RuleStatement, Statement } from './syntax';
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
    if (tokens.atWord('coins') && !tokens.at('->', 1)) {
      statements.push({ kind: 'coins', span: tokens.next().span });
      continue;
    }
    statements.push(...parseStatement(tokens, parser));
    if (!tokens.at('')) tokens.expect(';', 'expected.endOfStatement');
  }
  return statements;
}

/** One expression that is the whole text, after any `let` lines and perhaps `grundy =`. */
export function parseClaim(
  tokens: Tokens,
  heaps: readonly string[],
): { lets: LetStatement[]; expression: Expression; isGrundy: boolean } {
  const parser = new ExpressionParser(tokens);
  const lets: LetStatement[] = [];
  tokens.skip(';');
  while (tokens.accept('let')) {
    lets.push(parseLet(tokens, parser));
    tokens.expect(';', 'expected.claimAfterLet');
    tokens.skip(';');
  }
  const names = [...heaps, ...lets.map(({ name }) => name.name)];
  const isName = names.some((name) => name.toLowerCase() === 'grundy');
  const isGrundy = !isName && tokens.atWord('grundy') && tokens.at('=', 1);
  if (isGrundy) {
    tokens.next();
    tokens.next();
  }
  const expression = parser.expression();
  tokens.skip(';');
  tokens.expect('', 'expected.endOfCondition');
  return { lets, expression, isGrundy };
}

function parseStatement(tokens: Tokens, parser: ExpressionParser): Statement[] {
  if (tokens.accept('where')) return [{ kind: 'where', condition: parser.expression() }];
  if (tokens.accept('let')) return [parseLet(tokens, parser)];
  const atCounter = (tokens.atWord('counter') || tokens.atWord('counters')) && tokens.peek(1).kind === 'name';
  return atCounter ? parseCounters(tokens, parser) : [parseRule(tokens, parser)];
}

function parseLet(tokens: Tokens, parser: ExpressionParser): LetStatement {
  const name = parseName(tokens, 'expected.constantName');
  tokens.expect('=', 'expected.equalsSign');
  return { kind: 'let', name, value: parser.expression() };
}

/** `counter m`, `counter m = x - 1`, or several between commas. */
function parseCounters(tokens: Tokens, parser: ExpressionParser): Statement[] {
  const counters: Statement[] = [];
  tokens.next();
  do {
    const name = parseName(tokens, 'expected.counterName');
    const start = tokens.accept('=') ? parser.expression() : undefined;
    counters.push({ kind: 'counter', name, start });
  } while (tokens.accept(','));
  return counters;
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
  const any = tokens.atWord('any') && (tokens.at('(', 1) || tokens.peek(1).kind === 'name');
  if (any) tokens.next();
  const head = parseHead(tokens);
  if (head.length > LIMITS.headHeaps) {
    throw tokens.error(
      tokens.spanFrom(first),
      'limit-size',
      message('notation.headTooLong', { most: LIMITS.headHeaps }),
    );
  }
  tokens.expect('->', tokens.at(',') ? 'expected.headBrackets' : 'expected.arrow');
  const { parts, splits } = parseResults(tokens, parser, head.length, any);
  if (tokens.at(',') && tokens.at('if', 1)) tokens.next();
  const guard = tokens.accept('if') ? parser.expression() : undefined;
  return { kind: 'rule', symmetric, any, head, parts, splits, guard, span: tokens.spanFrom(first) };
}
