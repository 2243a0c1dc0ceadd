import MagicString from 'magic-string';
import { Repeats } from './repeats';
import { propertyPlaces, variablesOf, type Renamable } from './symbols';
import { parse, walk } from './syntax-tree';

/** Commonest first, since deflate gives those the shortest codes. */
const LETTERS = [...'etnrisoalcudhfpmgbvywxkESTAMCINBjzqORLPDFUWHGVKJXYZQ_$'];
const pairs = (seconds: string[]): string[] =>
  LETTERS.flatMap((first) => seconds.map((second) => first + second));
const NAMES = [...LETTERS, ...pairs(LETTERS.slice(0, 28)), ...pairs(LETTERS.slice(28))];
/** Keywords, and what elements, arrays and strings already have. */
const RESERVED = ['do', 'if', 'in', 'of', 'at', 'id', 'is'];
/** Outer symbols used more often than this have first call on single letters. Others are named in the text's order. */
const OFTEN = 14;
/** A symbol used more often than this is slow to try, and sets the pattern for the others anyway. */
const SETTLED = 100;
const ROUNDS = 6;

/**
 * Gives every variable, and each of these properties, the short name that best repeats the text around it. No symbol
 * ever has a rival's name or a global's, so every use still means the same thing; that is checked again at the end.
 */
export function rename(source: string, properties: ReadonlySet<string>): string {
  const code = expandShorthand(source);
  const program = parse(code);
  const { variables, globals } = variablesOf(program);
  const taken = new Set([...RESERVED, ...globals]);
  const ours = new Set<Renamable>();
  const all = new Set<Renamable>();
  for (const [name, places] of propertyPlaces(program)) {
    const symbol = { name, places, rivals: all, isOuter: true };
    if (properties.has(name)) ours.add(symbol);
    if (properties.has(name) || name.length <= 2) all.add(symbol);
  }
  const symbols = [...variables, ...ours];
  const renamed = improveNames(shortenNames(code, symbols, taken), symbols, taken);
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

/** The extra bits of a rare letter, where it is spelt out: about three times in ten. */
const rarity = (letter: string): number => 0.3 * Math.log2(LETTERS.indexOf(letter) + 4);

/** Hill climbing, a letter at a time. Lengths do not change, so places stay where they are. */
function improveNames(code: string, symbols: readonly Renamable[], taken: ReadonlySet<string>): string {
  const repeats = new Repeats(Buffer.from(code, 'latin1'));
  for (let round = 0; round < ROUNDS; round++) {
    // The commonest letters, and a share of the others in turn.
    const letters = LETTERS.filter((_, i) => i < 10 || (i + (round >> 1)) % 3 === 0);
    for (const symbol of symbols.filter(({ places }) => places.length <= SETTLED)) {
      const { name } = symbol;
      const index = round % name.length;
      const places = symbol.places.map((place) => place + index);
      const barred = namesBarredTo(symbol, taken);
      const spell = (letter: string): string => name.slice(0, index) + letter + name.slice(index + 1);
      const cost = (letter: string): number =>
        repeats.cost(letter.charCodeAt(0)) + places.length * rarity(letter);
      repeats.lift(places);
      const free = [
        name[index],
        ...letters.filter((letter) => letter !== name[index] && !barred.has(spell(letter))),
      ];
      const costs = free.map(cost);
      const best = free[costs.indexOf(Math.min(...costs))];
      repeats.put(places, best.charCodeAt(0));
      symbol.name = spell(best);
    }
  }
  return Buffer.from(repeats.text).toString('latin1');
}
