import { say } from '@bean-game/messages';
import { expect } from 'vitest';
import type { BeanTableElement } from '../src';
import { mount } from './mount';

/* Finding things in a <bean-table> as a reader would: by role, part or name. */

export const all = (element: Element, selector: string): HTMLElement[] => [
  ...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
];
export const textOf = (node: Element): string => node.textContent.replace(/\s+/g, ' ').trim();
export const status = (element: Element): string => textOf(all(element, '[role=status]')[0]);
export const cells = (element: Element): HTMLElement[] => all(element, '[part=cell]');
export const labels = (element: Element): string[] => cells(element).map(textOf);

/** Every position of two heaps below a size, in reading order. */
export const pairs = (size: number): number[][] =>
  Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);

/** The bean game is lost just where the heaps differ by at most one. */
export const beanLetter = ([x, y]: number[]): string => (Math.abs(x - y) <= 1 ? 'L' : 'W');

/** A position, as the table's sentences take it. */
export const at = (...heaps: number[]): { position: number[][] } => ({ position: [heaps] });

/** Mounts a table, and waits until it is solved. */
export async function show(attributes: string, after = ''): Promise<BeanTableElement> {
  const element = mount(`<bean-table ${attributes}></bean-table>${after}`) as BeanTableElement;
  await expect.poll(() => all(element, '[aria-busy=false]').length).toBe(1);
  return element;
}

/** Presses the button whose name ends with `name`; an answer's starts with its letter. */
export async function press(element: BeanTableElement, name: string): Promise<void> {
  const button = all(element, 'button').find((each) => (each.ariaLabel ?? textOf(each)).endsWith(name));
  if (!button) throw new Error(`There is no button "${name}".`);
  button.click();
  await element.updateComplete;
}

export async function goTo(element: BeanTableElement, position: string): Promise<void> {
  const [input] = all(element, 'input') as HTMLInputElement[];
  input.value = position;
  await press(element, say('table.go'));
}
