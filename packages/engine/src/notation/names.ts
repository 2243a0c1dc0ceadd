import { message, type Message } from '@bean-game/messages';
import { MEASURES } from '../game/ruleset';
import type { Span } from '../support/errors';
import { LIMITS } from '../support/limits';
import { isConstant, variable, type LinearTerm } from '../terms/terms';
import type { Scope } from './resolve';
import { descendants, type Expression, type Name } from './syntax';
import type { Tokens } from './tokens';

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
      throw this.tokens.error(span, 'ambiguous', message('notation.differOnlyInCase', { earlier, name }));
    }
    this.spellings.set(key, name);
    return key;
  }

  /** Whether a name is a constant, and not a heap or a choice. */
  isConstant({ name }: Name): boolean {
    const meaning = this.meanings.get(name.toLowerCase());
    return meaning !== undefined && isConstant(meaning);
  }

  define(name: Name, value: LinearTerm): void {
    this.meanings.set(this.claim(name), value);
  }

  /** Checks that a name is free for a `let`, and gives its key. */
  claim(name: Name): string {
    const key = this.identify(name);
    if (this.meanings.has(key)) {
      throw this.tokens.error(name.span, 'bad-rule', message('notation.nameTaken', { name: name.name }));
    }
    return key;
  }

  /** Heaps, constants and the given choices. */
  scope(choices: readonly Name[] = []): Scope {
    return (name, span) => {
      const key = this.identify({ name, span });
      const choice = choices.findIndex((each) => each.name === name);
      const meaning = choice < 0 ? this.meanings.get(key) : variable(this.heaps.length + choice);
      if (meaning) return meaning;
      throw this.unknown(name, span, [message('notation.heapsAre', { heaps: this.heaps })]);
    };
  }

  /** A rule's choices, in the order in which they first appear. */
  choicesOf(expressions: readonly Expression[]): Name[] {
    const choices: Name[] = [];
    for (const node of expressions.flatMap((expression) => [...descendants(expression)])) {
      if (node.kind !== 'name' || this.meanings.has(this.identify(node))) continue;
      if (choices.some(({ name }) => name === node.name)) continue;
      this.checkChoice(node);
      choices.push(node);
      if (choices.length > LIMITS.choices) {
        throw this.tokens.error(
          node.span,
          'limit-size',
          message('notation.tooManyChoices', { most: LIMITS.choices }),
        );
      }
    }
    return choices;
  }

  private checkChoice({ name, span }: Name): void {
    if (!/^\p{L}\d*$/u.test(name)) {
      const isMeasure = MEASURES.some((measure) => measure === name.toLowerCase());
      const cure = isMeasure
        ? message('forms.measureWithoutAny')
        : message('notation.choiceIsOneLetter', { name });
      throw this.unknown(name, span, [cure]);
    }
    const isLower = (word: string): boolean => word === word.toLowerCase();
    if (!isLower(name) && this.heaps.some(isLower)) {
      const lowerCase = name.toLowerCase();
      throw this.tokens.error(span, 'ambiguous', message('notation.capitalChoice', { name, lowerCase }));
    }
  }

  private unknown(name: string, span: Span, otherCures: readonly Message[]): Error {
    // One letter of a product may be a choice.
    const strangers = [...name].filter((letter) => !this.meanings.has(letter.toLowerCase()));
    const mayBeProduct = /^\p{L}{2,3}$/u.test(name) && strangers.length <= 1;
    const product = [...name].join('*');
    const cures = mayBeProduct ? [message('cure.product', { product }), ...otherCures] : otherCures;
    return this.tokens.error(span, 'unknown-name', message('notation.unknownName', { name, cures }));
  }
}
