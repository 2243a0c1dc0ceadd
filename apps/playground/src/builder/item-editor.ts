import { html, nothing, type TemplateResult } from 'lit';
import { fieldView, type Field } from '../shared/fields';
import { FIELDS } from '../sheet/attribute-fields';
import { boardAbove, FOLLOWED, followedBoard } from '../sheet/parts';
import { ATTRIBUTES, isFigure, isScored, type Attribute, type Figure, type Sheet } from '../sheet/sheet';
import { KINDS } from './kinds';

export interface ItemActions {
  /** The item has been changed in place. */
  changed(): void;
  move(by: -1 | 1): void;
  remove(): void;
}

const PARAGRAPH: Field = { label: 'Text', kind: 'prose' };

/** The card that edits one item of a sheet. */
export function itemEditor(sheet: Sheet, index: number, actions: ItemActions): TemplateResult {
  const item = sheet.items[index];
  const kind = isFigure(item) ? KINDS[item.tag].name : 'Paragraph';
  const name = `${kind.toLowerCase()}, item ${index + 1}`;
  const scored = isFigure(item) && isScored(item.tag, (attribute) => item.attributes[attribute]);
  const mover = (by: -1 | 1, way: string, arrow: string): TemplateResult => {
    const isStuck = !sheet.items[index + by];
    const move = (): void => {
      if (!isStuck) actions.move(by);
    };
    return html`<button
      class=${way}
      aria-label="Move ${way}: ${name}"
      title="Move ${way}"
      aria-disabled=${isStuck}
      @click=${move}
    >
      ${arrow}
    </button>`;
  };
  const body = isFigure(item)
    ? figureFields(sheet, index, item, actions)
    : fieldView(`item-${index}-text`, PARAGRAPH, item.text, (text) => {
        item.text = text;
        actions.changed();
      });
  return html`<div class="card stack" role="group" aria-label=${name}>
    <div class="item-head">
      <strong>${kind}</strong>
      ${scored ? html`<span class="badge">Scored</span>` : nothing}
      <span class="item-buttons">
        ${mover(-1, 'up', '↑')} ${mover(1, 'down', '↓')}
        <button aria-label="Remove ${name}" title="Remove" @click=${actions.remove}>✕</button>
      </span>
    </div>
    ${body}
  </div>`;
}

function figureFields(
  sheet: Sheet,
  index: number,
  { tag, attributes }: Figure,
  actions: ItemActions,
): TemplateResult {
  const { main, buttons } = KINDS[tag];
  const follows = followedBoard(sheet, index) >= 0;
  const applies = (name: Attribute): boolean => {
    if (name === 'for') return boardAbove(sheet, index) >= 0;
    if (name === 'controls') return Boolean(buttons || attributes.controls);
    return !(follows && FOLLOWED.includes(name));
  };
  const setter = (name: Attribute) => (value: string) => {
    if (value) attributes[name] = value;
    else Reflect.deleteProperty(attributes, name);
    actions.changed();
  };
  const view = (name: Attribute): TemplateResult =>
    name === 'controls' && buttons
      ? buttonChoices(`item-${index}`, buttons, attributes.controls, setter(name))
      : fieldView(`item-${index}-${name}`, FIELDS[name], attributes[name] ?? '', setter(name));
  const others = ATTRIBUTES[tag].filter((name) => !main.includes(name));
  return html`<div class="fields">${main.filter(applies).map(view)}</div>
    <details>
      <summary>More settings</summary>
      <div class="fields">${others.filter(applies).map(view)}</div>
    </details>`;
}

function buttonChoices(
  id: string,
  all: Readonly<Record<string, string>>,
  controls: string | undefined,
  set: (value: string) => void,
): TemplateResult {
  const words = Object.keys(all);
  const chosen = controls?.toLowerCase().split(/[\s,;]+/) ?? words;
  const choice = (word: string): TemplateResult =>
    fieldView(
      `${id}-button-${word}`,
      { label: all[word], kind: 'flag' },
      chosen.includes(word) ? 'true' : '',
      (isOn) => {
        const next = words.filter((each) => (each === word ? isOn : chosen.includes(each)));
        if (next.length === words.length) set('');
        else set(next.length > 0 ? next.join(' ') : 'none');
      },
    );
  return html`<fieldset class="whole row">
    <legend class="label">The reader may</legend>
    ${words.map(choice)}
  </fieldset>`;
}
