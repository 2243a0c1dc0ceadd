import { plural } from '../support/errors';
import { LIMITS } from '../support/limits';
import { ExpressionParser } from './parse-expression';
import type { Expression, Name, RuleStatement, Statement } from './syntax';
import type { Tokens } from './tokens';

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
    if (!tokens.at('')) tokens.expect(';', 'the end of the statement');
  }
  return statements;
}

/** One expression that is the whole text. */
export function parseWholeExpression(tokens: Tokens): Expression {
  while (tokens.accept(';'));
  const expression = new ExpressionParser(tokens).expression();
  while (tokens.accept(';'));
  tokens.expect('', 'the end of the condition');
  return expression;
}

function parseStatement(tokens: Tokens, parser: ExpressionParser): Statement {
  if (tokens.accept('where')) return { kind: 'where', condition: parser.expression() };
  if (!tokens.accept('let')) return parseRule(tokens, parser);
  const name = parseName(tokens, 'a name for the constant, as in "let k = 3"');
  tokens.expect('=');
  return { kind: 'let', name, value: parser.expression() };
}

function parseName(tokens: Tokens, wanted: string): Name {
  if (tokens.peek().kind !== 'name') throw tokens.unexpected(wanted);
  const { text, span } = tokens.next();
  return { name: text, span };
}

function parseHead(tokens: Tokens): Name[] {
  if (!tokens.accept('(')) return [parseName(tokens, 'a rule, such as "(x, y) -> (x - n, y)"')];
  const head: Name[] = [];
  do head.push(parseName(tokens, 'the name of a heap (test its size after "if")'));
  while (tokens.accept(','));
  tokens.expect(')', '"," or a closing bracket ")" after the name of a heap');
  return head;
}

function parseRule(tokens: Tokens, parser: ExpressionParser): RuleStatement {
  const first = tokens.peek().span;
  const symmetric = tokens.accept('symmetric');
  const head = parseHead(tokens);
  if (head.length > LIMITS.headHeaps) {
    const message = `A head may name at most ${LIMITS.headHeaps} heaps.`;
    throw tokens.error(tokens.spanFrom(first), 'limit-size', message);
  }
  tokens.expect('->', tokens.at(',') ? 'brackets around the heaps, as in "(x, y)"' : 'an arrow "->"');
  const start = tokens.peek().span;
  let results: readonly Expression[];
  let splits = false;
  if (head.length === 1 && !atTuple(tokens)) {
    const result = parser.expression();
    const parts = result.kind === '+' && !result.bracketed ? result.args : [result];
    splits = parts.length > 1 && parts.every((part) => part.bracketed);
    results = splits ? parts : [result];
  } else {
    tokens.expect('(', 'the resulting heaps in brackets');
    results = parser.bracketedList();
  }
  const refuse = (message: string): never => {
    throw tokens.error(tokens.spanFrom(start), 'bad-rule', message);
  };
  if (!splits && results.length !== head.length) {
    const cure =
      head.length === 1 ? 'To split it, write "(a) + (x - a)".' : 'Give a size for each, in order.';
    refuse(`The head names ${plural(head.length, 'heap')}, but the result has ${results.length}. ${cure}`);
  }
  if (tokens.at('+')) refuse('Only a rule with one heap in its head may split.');
  if (results.length > LIMITS.headHeaps) {
    throw tokens.error(
      tokens.spanFrom(start),
      'limit-size',
      `A split leaves at most ${LIMITS.headHeaps} heaps.`,
    );
  }
  if (tokens.at(',') && tokens.at('if', 1)) tokens.next();
  const guard = tokens.accept('if') ? parser.expression() : undefined;
  return { kind: 'rule', symmetric, head, results, splits, guard, span: tokens.spanFrom(first) };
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
