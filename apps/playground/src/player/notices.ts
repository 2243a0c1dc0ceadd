/** What a sheet shows about saving, apart from its score. */
import { TOUCHES } from './item';
import { warnings, words, type Trouble } from './words';

function create(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

function button(label: string, act: () => void): HTMLElement {
  const element = create('button', '', label);
  element.addEventListener('click', act);
  return element;
}

function putUnderTitle(sheet: HTMLElement, element: HTMLElement): void {
  sheet.insertBefore(element, sheet.querySelector(':scope > :not(h1)'));
}

export function showPractice(sheet: HTMLElement): void {
  const notice = create('p', 'notice', words.practice);
  notice.setAttribute('role', 'note');
  putUnderTitle(sheet, notice);
}

/** Its style hides it at first, so that it is seen only when a save is slow. */
export function waitingNotice(): HTMLElement {
  const notice = create('p', 'waiting', words.waiting);
  notice.setAttribute('aria-hidden', 'true');
  return notice;
}

/** It asks before erasing, in the page, since a sandboxed frame may not open a dialog. */
export function showRestored(sheet: HTMLElement, erase: () => void): void {
  const text = create('span', '', words.restored);
  const startAfresh = button(words.startAfresh, () => {
    text.textContent = words.confirmErase;
    startAfresh.replaceWith(keep, confirm);
    keep.focus();
  });
  const keep = button(words.keep, () => {
    text.textContent = words.restored;
    notice.replaceChildren(text, startAfresh);
    startAfresh.focus();
  });
  const confirm = button(words.erase, erase);
  const notice = create('p', 'notice', text, startAfresh);
  text.setAttribute('aria-live', 'polite');
  putUnderTitle(sheet, notice);
}

/**
 * A warning that stays in view. It sticks to the window's edges, and it starts beside the item that the reader last
 * touched, since a frame as tall as its sheet has no edges in view.
 */
export class Warning {
  private shown?: { readonly trouble: Trouble; readonly element: HTMLElement };
  private lastTouched?: Element;

  constructor(
    private readonly sheet: HTMLElement,
    private readonly tryAgain: () => void,
  ) {
    for (const item of Array.from(sheet.children)) {
      const touch = (): void => {
        this.lastTouched = item;
      };
      for (const name of TOUCHES) item.addEventListener(name, touch, { capture: true });
    }
  }

  show(trouble: Trouble | undefined): void {
    if (trouble === this.shown?.trouble) return;
    this.shown?.element.remove();
    this.shown = undefined;
    if (!trouble) return;
    const { title, advice } = warnings[trouble];
    const element = create('div', 'warning', create('p', '', create('strong', '', title), ' ', advice));
    element.setAttribute('role', 'alert');
    if (trouble !== 'ungraded') element.append(button(words.tryAgain, this.tryAgain));
    if (this.lastTouched) this.lastTouched.after(element);
    else putUnderTitle(this.sheet, element);
    this.shown = { trouble, element };
  }
}
