import { message } from '@bean-game/messages';
import type { Counter } from '../game/ruleset';
import { lastVariable } from '../terms/terms';
import type { NamedExpressions } from './named-expressions';
import type { Reader } from './read-rule';
import type { CounterStatement, Name, RuleStatement } from './syntax';
import type { Tokens } from './tokens';

const keysOf = (head: readonly Name[]): string[] => head.map(({ name }) => name.toLowerCase());

export function namesOfHead(tokens: Tokens, head: readonly Name[]): string[] {
  const repeated = head.find(({ name }, index) => keysOf(head).indexOf(name.toLowerCase()) < index);
  if (!repeated) return head.map(({ name }) => name);
  throw tokens.error(repeated.span, 'bad-rule', message('notation.repeatedHeap', { name: repeated.name }));
}

/** The names in the head, which is the same in every rule. */
export function sharedHead(tokens: Tokens, rules: readonly RuleStatement[]): string[] {
  const [{ head }] = rules;
  const heaps = namesOfHead(tokens, head);
  const other = rules.find((rule) => keysOf(rule.head).join() !== keysOf(head).join())?.head;
  if (!other) return heaps;
  const span = { start: other[0].span.start, end: other[other.length - 1].span.end };
  throw tokens.error(span, 'bad-rule', message('notation.headsDiffer', { heaps }));
}

/** The counters, in the order of the head, where they must come last. */
export function readCounters(
  statements: readonly CounterStatement[],
  lets: NamedExpressions,
  reader: Reader,
): Counter[] {
  const { tokens, names, resolver } = reader;
  const head = names.heaps.map((heap) => heap.toLowerCase());
  const first = head.length - statements.length;
  const counters: Counter[] = [];
  for (const { name, start: written } of statements) {
    const refuse = (reason: 'notInHead' | 'twice' | 'notLast' | 'noHeap' | 'startTooEarly'): never => {
      throw tokens.error(name.span, 'bad-rule', message(`counter.${reason}`, { name: name.name }));
    };
    const place = head.indexOf(names.identify(name));
    if (place < 0) refuse('notInHead');
    if (statements.filter((other) => other.name.name === name.name).length > 1) refuse('twice');
    if (first < 1) refuse('noHeap');
    if (place < first) refuse('notLast');
    const start = written && resolver.number(lets.writtenOut(written), names.scope());
    if (start && lastVariable(start) >= place) refuse('startTooEarly');
    counters[place - first] = { start };
  }
  return counters;
}
