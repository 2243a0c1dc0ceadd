import MagicString from 'magic-string';
import { anneal, LETTERS } from './anneal';
import { propertiesOf, variablesOf, type Renamable } from './symbols';
import { parse, walk } from './syntax-tree';

const pairs = (seconds: string[]): string[] =>
  LETTERS.flatMap((first) => seconds.map((second) => first + second));
const NAMES = [...LETTERS, ...pairs(LETTERS.slice(0, 28)), ...pairs(LETTERS.slice(28))];
/** Keywords, and what elements, arrays and strings already have. */
const RESERVED = ['do', 'if', 'in', 'of', 'at', 'id', 'is'];
/** Outer symbols used more often than this have first call on single letters. Others are named in the text's order. */
const OFTEN = 14;

/**
 * Gives every variable, and every private property, the short name that best repeats the text around it. No symbol
 * ever has a rival's name or a global's, so every use still means the same thing; that is checked again at the end.
 */
export function rename(source: string): string {
  const code = expandShorthand(source);
  const program = parse(code);
  const { variables, globals } = variablesOf(program);
  const taken = new Set([...RESERVED, ...globals]);
  const symbols = [...variables, ...propertiesOf(program)];
  const renamed = anneal(shortenNames(code, symbols, taken), symbols, taken);
  if (fingerprint(variablesOf(parse(renamed)).variables) !== fingerprint(variables)) {
    throw new Error('Renaming changed what a variable refers to.');
  }
  return renamed;
}

const fingerprint = (variables: readonly Renamable[]): string =>
  variables.map(({ places }) => places.toSorted((a, b) => a - b)).join(';');

/** `{ a }` names a property and a variable at one place. */
function expandShorthand(code: string): string {
  const edited = new MagicString(code);
  walk(parse(code), (node) => {
    if (node.type !== 'Property' || !node.shorthand) return;
    edited.appendLeft(node.start, `${code.slice(node.key.start, node.key.end)}:`);
  });
  return edited.toString();
}

function namesBarredTo(symbol: Renamable, taken: ReadonlySet<string>): Set<string> {
  const names = new Set(taken);
  for (const rival of symbol.rivals) if (rival !== symbol) names.add(rival.name);
  return names;
}

/** Gives each symbol the first free name, and moves its places to suit the text that is returned. */
function shortenNames(code: string, symbols: readonly Renamable[], taken: ReadonlySet<string>): string {
  const uses = symbols
    .flatMap((symbol) => symbol.places.map((at) => ({ symbol, at, end: at + symbol.name.length })))
    .sort((a, b) => a.at - b.at);
  const rank = ({ isOuter, places }: Renamable): number =>
    isOuter ? Math.max(places.length, OFTEN) : code.length;
  const inTurn = [...new Set(uses.map(({ symbol }) => symbol))].sort((a, b) => rank(b) - rank(a));
  for (const symbol of symbols) Object.assign(symbol, { name: '', places: [] });
  for (const symbol of inTurn) {
    const barred = namesBarredTo(symbol, taken);
    const name = NAMES.find((each) => !barred.has(each));
    if (!name) throw new Error('There are too few short names.');
    symbol.name = name;
  }
  let text = '';
  let from = 0;
  for (const { symbol, at, end } of uses) {
    text += code.slice(from, at);
    symbol.places.push(text.length);
    text += symbol.name;
    from = end;
  }
  return text + code.slice(from);
}
