import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { AddressBar } from '../links/address-bar';
import { writeLink } from '../links/link';
import { copyButton } from '../shared/copy-button';
import { fieldView, warningView } from '../shared/fields';
import { find } from '../shared/find';
import { createSolver } from '../shared/solver';
import { itemParts, toElement, type Part } from '../sheet/parts';
import {
  isFigure,
  MOST_ITEMS,
  readSheet,
  type Figure,
  type Item,
  type Sheet,
  type Tag,
} from '../sheet/sheet';
import { frameHeight } from './frame-height';
import { itemEditor } from './item-editor';
import { KINDS, STARTERS } from './kinds';
import { mistakesWarning } from './mistakes';
import { OutputPanel } from './output-panel';
import { unwinnableWarning } from './winnable';

export class Builder {
  private sheet: Sheet = STARTERS['One board']();
  private linkProblem?: string;
  /** An item keeps its element while others are edited, so that a game in the preview goes on. */
  private readonly previews = new WeakMap<Item, HTMLElement>();
  private readonly solver = createSolver();
  private readonly outputs = new OutputPanel(find('#outputs'));
  private readonly address = new AddressBar(readSheet, (sheet, problem) => {
    this.sheet = sheet ?? STARTERS['One board']();
    this.linkProblem = problem;
    this.draw();
  });

  start(): void {
    this.address.start();
    new ResizeObserver(() => this.drawOutputs()).observe(find('#items'));
    find('#items').addEventListener('bean-error', () => this.checkPreviews());
  }

  /** Adding, moving and removing are steps, which the browser's Back button undoes. */
  private changed(change: 'edit' | 'step'): void {
    this.linkProblem = undefined;
    this.address.write(this.sheet, change);
    this.draw();
  }

  private draw(): void {
    const { sheet } = this;
    const parts = itemParts(sheet, 'board');
    render(warningView(this.linkProblem), find('#notice'));
    render(this.toolbarView(), find('#toolbar'));
    render(
      repeat(
        sheet.items,
        (item) => item,
        (item, index) => this.itemView(item, index, parts[index]),
      ),
      find('#items'),
    );
    render(this.addView(), find('#add'));
    this.drawOutputs();
    this.checkPreviews();
  }

  /** A preview shows or drops its mistake only when it next renders. */
  private checkPreviews(): void {
    setTimeout(() => this.drawOutputs());
  }

  private drawOutputs(): void {
    find('#publish').hidden = this.sheet.items.length === 0;
    this.outputs.show(
      this.sheet,
      frameHeight(this.sheet, (figure) => this.previews.get(figure)?.offsetHeight ?? 0),
      mistakesWarning(this.sheet.items.map((item) => this.previews.get(item))),
    );
  }

  private toolbarView(): TemplateResult {
    const starter = ([name, make]: [string, () => Sheet]): TemplateResult => {
      const open = (): void => {
        this.sheet = make();
        this.changed('step');
      };
      return html`<button @click=${open}>${name}</button>`;
    };
    const setTitle = (title: string): void => {
      this.sheet.title = title;
      this.changed('edit');
    };
    const goToOutputs = (): void => find('#publish h2').focus();
    return html`<fieldset class="row">
        <legend class="label">Start from</legend>
        ${Object.entries(STARTERS).map(starter)}
      </fieldset>
      <div class="row title-row">
        ${fieldView('title', { label: 'Title', placeholder: 'none' }, this.sheet.title, setTitle)}
        ${copyButton('Copy link', () => new URL(writeLink(this.sheet), location.href).href)}
        <button class="primary" ?disabled=${this.sheet.items.length === 0} @click=${goToOutputs}>
          Take it away
        </button>
      </div>`;
  }

  private itemView(item: Item, index: number, part: Part): TemplateResult {
    const { items } = this.sheet;
    const preview = toElement(part, this.previews.get(item));
    this.previews.set(item, preview);
    const editor = itemEditor(this.sheet, index, {
      changed: () => this.changed('edit'),
      move: (by) => {
        items.splice(index, 1);
        items.splice(index + by, 0, item);
        this.changed('step');
        focusIn(index + by, by < 0 ? '.up' : '.down');
      },
      remove: () => {
        items.splice(index, 1);
        this.changed('step');
        focusIn(index, 'button');
      },
    });
    const isBoard = isFigure(item) && item.tag === 'bean-game';
    return html`<li class="pair">
      ${editor}
      <div class="preview stack">
        ${preview} ${isBoard ? guard([JSON.stringify(item)], () => this.boardWarning(item)) : nothing}
      </div>
    </li>`;
  }

  /** A fresh element for each version of the board, so that a late answer is never shown for a newer one. */
  private boardWarning(board: Figure): HTMLElement {
    const warning = document.createElement('p');
    warning.className = 'warning';
    warning.hidden = true;
    void unwinnableWarning(board, this.solver).then((text = '') => {
      warning.textContent = text;
      warning.hidden = !text;
    });
    return warning;
  }

  private addView(): TemplateResult {
    const { items } = this.sheet;
    const isFull = items.length >= MOST_ITEMS;
    const adder = (name: string, make: () => Item): TemplateResult => {
      const add = (): void => {
        items.push(make());
        this.changed('step');
        focusIn(items.length - 1, 'textarea, input');
      };
      return html`<button ?disabled=${isFull} @click=${add}>+ ${name}</button>`;
    };
    return html`<fieldset class="row">
      <legend class="label">
        ${isFull ? `A sheet holds at most ${MOST_ITEMS} items` : 'Add to the sheet'}
      </legend>
      ${adder('Paragraph', () => ({ text: '' }))}
      ${(Object.keys(KINDS) as Tag[]).map((tag) => adder(KINDS[tag].name, () => this.newFigure(tag)))}
    </fieldset>`;
  }

  /** It is most likely about the same game as the one before. */
  private newFigure(tag: Tag): Figure {
    const before = this.sheet.items.filter(isFigure).findLast(({ attributes }) => !attributes.for);
    const { game, misere } = before?.attributes ?? {};
    return { tag, attributes: { ...(game && { game }), ...(misere && { misere }), ...KINDS[tag].fresh } };
  }
}

/** Keeps the keyboard's place when the list changes; past its end, that is the buttons that add to it. */
function focusIn(index: number, selector: string): void {
  const item = find('#items').children[index];
  const control = item?.querySelector<HTMLElement>(selector) ?? find('#add button');
  control.focus();
}
