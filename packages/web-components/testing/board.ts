/** What tests find on a board. */
import { say } from '@bean-game/messages';
import { userEvent } from 'vitest/browser';
import type { BeanGameElement } from '../src';
import { mount } from './mount';

export async function board(attributes = ''): Promise<BeanGameElement> {
  const element = mount(`<bean-game ${attributes}></bean-game>`) as BeanGameElement;
  await element.updateComplete;
  return element;
}

export const all = (element: Element, selector: string): HTMLElement[] => [
  ...(element.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? []),
];

export const pieces = (element: Element): HTMLElement[] => all(element, '[part=piece]');
export const withFate = (element: Element, fate: string): HTMLElement[] =>
  all(element, `[data-fate=${fate}]`);
export const sizeFields = (element: Element): HTMLElement[] => all(element, '[part=heap] input');
export const moveBox = (element: Element): HTMLElement => all(element, 'input:not([part=heaps] input)')[0];
/** The main button, which is there once a move is chosen. */
export const moveButton = (element: Element): HTMLElement => all(element, '[part~=move]')[0];

export const textOf = (node: Element): string => (node.textContent ?? '').replace(/\s+/g, ' ').trim();
export const status = (element: Element): string => textOf(all(element, '[role=status]')[0]);

export function button(element: Element, ...label: Parameters<typeof say>): HTMLElement | undefined {
  return all(element, 'button').find((each) => (each.ariaLabel ?? textOf(each)) === say(...label));
}

export async function openMore(element: Element): Promise<void> {
  const more = button(element, 'board.more');
  if (more?.ariaExpanded === 'false') await userEvent.click(more);
}
