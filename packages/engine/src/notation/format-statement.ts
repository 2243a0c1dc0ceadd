import type { Part } from '../game/ruleset';
import { formatExpression } from './format';
import type { Expression, RuleStatement, Statement } from './syntax';

/** The canonical text of a statement, which reads back as the same one. */
export function formatStatement(statement: Statement): string {
  switch (statement.kind) {
    case 'misere':
    case 'coins':
      return statement.kind;
    case 'let':
      return `let ${statement.name.name} = ${formatExpression(statement.value)}`;
    case 'counter': {
      const start = statement.start ? ` = ${formatExpression(statement.start)}` : '';
      return `counter ${statement.name.name}${start}`;
    }
    case 'where':
      return `where ${formatExpression(statement.condition)}`;
    case 'rule':
      return formatRule(statement);
  }
}

function formatRule(rule: RuleStatement): string {
  const { symmetric, any, head, guard } = rule;
  const names = head.map(({ name }) => name).join(', ');
  const words = [
    // `any` takes the heaps in every order already.
    ...(symmetric && !any ? ['symmetric'] : []),
    ...(any ? ['any'] : []),
    head.length === 1 ? names : `(${names})`,
    '->',
    formatResults(rule),
    ...(guard ? ['if', formatExpression(guard)] : []),
  ];
  return words.join(' ');
}

function formatResults({ parts, splits }: RuleStatement): string {
  const [{ heaps }] = parts;
  const alone = !splits && heaps.length === 1 ? formatExpression(heaps[0]) : undefined;
  // Without brackets of its own, `(x - 1) + (x / 2)` would read as a split.
  if (alone && !alone.startsWith('(')) return alone;
  return parts.map(formatPart).join(' + ');
}

function formatPart({ heaps, copies }: Part<Expression>): string {
  const sizes = `(${heaps.map(formatExpression).join(', ')})`;
  if (!copies) return sizes;
  const count = formatExpression(copies);
  const isBare = copies.kind === 'name' || copies.kind === 'number';
  return `${isBare ? count : `(${count})`} copies of ${sizes}`;
}
