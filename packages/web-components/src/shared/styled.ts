import { noChange } from 'lit';
import { directive, Directive, type ElementPart } from 'lit/directive.js';

/** CSS properties by their hyphenated names. One that is `undefined` is not set. */
export type Styles = Readonly<Record<string, string | number | undefined>>;

class Styled extends Directive {
  private names: readonly string[] = [];

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the directive's parameters from this signature
  render(_styles: Styles): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [styles]: [Styles]): typeof noChange {
    const { style } = element as HTMLElement;
    for (const name of this.names) if (styles[name] === undefined) style.removeProperty(name);
    for (const [name, value] of Object.entries(styles))
      if (value !== undefined) style.setProperty(name, String(value));
    this.names = Object.keys(styles);
    return noChange;
  }
}

/** Sets an element's own styles. Lit's `styleMap` first writes the attribute, which a strict security policy refuses. */
export const styled = directive(Styled);
