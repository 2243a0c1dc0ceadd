import { afterEach } from 'vitest';
import '../src';

afterEach(() => document.body.replaceChildren());

/** Puts markup in the page, and gives its first element. */
export function mount(markup: string): Element {
  const holder = document.body.appendChild(document.createElement('main'));
  holder.innerHTML = markup;
  return holder.children[0];
}

/** The details of every event of one name that reaches an element from now on. */
export function record(target: EventTarget, name: string): unknown[] {
  const details: unknown[] = [];
  target.addEventListener(name, (event) => details.push((event as CustomEvent).detail));
  return details;
}

/** What an element says, with its white space folded. */
export function shownText(element: Element): string {
  return (element.shadowRoot?.querySelector('.frame')?.textContent ?? '').replace(/\s+/g, ' ').trim();
}
