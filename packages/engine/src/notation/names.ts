import { quote, type Span } from '../support/errors';
import { LIMITS } from '../support/limits';
import { variable, type LinearTerm } from '../terms/terms';
import type { Scope } from './resolve';
import { descendants, type Expression, type Name, type RuleStatement } from './syntax';
import { MULTIPLES, type Tokens } from './tokens';

/** What the names of one text stand for: its heaps, its constants and each rule's choices. */
export class Names {
  private readonly spellings = new Map<string, string>();
  private readonly meanings = new Map<string, LinearTerm>();

  constructor(
    private readonly tokens: Tokens,
    readonly heaps: readonly string[],
  ) {
    heaps.forEach((heap, index) => this.meanings.set(heap.toLowerCase(), variable(index)));
  }

  /** Case does not matter, but `N` and `n` in one text were surely meant to differ. */
  identify({ name, span }: Name): string {
    const key = name.toLowerCase();
    const earlier = this.spellings.get(key) ?? name;
    if (earlier !== name) {
      const message = `${quote(earlier)} and ${quote(name)} differ only in letter case, so they are one name. Rename one of them.`;
      throw this.tokens.error(span, 'ambiguous', message);
    }
    this.spellings.set(key, name);
    return key;
  }

  define(name: Name, value: LinearTerm): void {
    const key = this.identify(name);
    if (this.meanings.has(key)) {
      throw this.tokens.error(
        name.span,
        'bad-rule',
        `${quote(name.name)} already names a heap or a constant.`,
      );
    }
    this.meanings.set(key, value);
  }

  /** Heaps, constants and the given choices. */
  scope(choices: readonly Name[] = []): Scope {
    return (name, span) => {
      const key = this.identify({ name, span });
      const choice = choices.findIndex((each) => each.name === name);
      const meaning = choice < 0 ? this.meanings.get(key) : variable(this.heaps.length + choice);
      if (meaning) return meaning;
      const heaps = `${this.heaps.length > 1 ? 'heaps are' : 'heap is'} ${this.heaps.join(', ')}`;
      throw this.unknown(name, span, `The ${heaps}.${name.length === 1 ? ` ${MULTIPLES}` : ''}`);
    };
  }

  /** A rule's choices, in the order in which they first appear. */
  choicesOf({ results, guard }: RuleStatement): Name[] {
    const choices: Name[] = [];
    const expressions: readonly Expression[] = guard ? [...results, guard] : results;
    for (const node of expressions.flatMap((expression) => [...descendants(expression)])) {
      if (node.kind !== 'name' || this.meanings.has(this.identify(node))) continue;
      if (choices.some(({ name }) => name === node.name)) continue;
      this.checkChoice(node);
      if (choices.push(node) > LIMITS.choices) {
        throw this.tokens.error(
          node.span,
          'limit-size',
          `A rule may have at most ${LIMITS.choices} choices.`,
        );
      }
    }
    return choices;
  }

  private checkChoice({ name, span }: Name): void {
    if (!/^\p{L}\d*$/u.test(name)) {
      throw this.unknown(
        name,
        span,
        `A choice is one letter; a constant needs a line such as "let ${name} = 3".`,
      );
    }
    const isLower = (word: string): boolean => word === word.toLowerCase();
    if (!isLower(name) && this.heaps.some(isLower)) {
      const message =
        `The capital ${quote(name)} looks like a constant. Give it a value with "let ${name} = 3", ` +
        `or write ${quote(name.toLowerCase())} if the player chooses it.`;
      throw this.tokens.error(span, 'ambiguous', message);
    }
  }

  private unknown(name: string, span: Span, otherwise: string): Error {
    const product = /^\p{L}{2,3}$/u.test(name) ? ` To multiply, write ${[...name].join('*')}.` : '';
    return this.tokens.error(
      span,
      'unknown-name',
      `${quote(name)} is not a name here.${product} ${otherwise}`,
    );
  }
}
