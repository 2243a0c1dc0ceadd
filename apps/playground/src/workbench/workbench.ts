import { formatPosition, startOf } from '@bean-game/engine/game';
import { BeanGameError } from '@bean-game/engine/support';
import { render as renderMessage } from '@bean-game/messages';
import { html, render, type TemplateResult } from 'lit';
import { namedExamples, WRITTEN, type Example } from '../gallery/examples';
import { AddressBar } from '../links/address-bar';
import { writeLink } from '../links/link';
import { copyButton } from '../shared/copy-button';
import { fieldView, warningView } from '../shared/fields';
import { find } from '../shared/find';
import { LargeSolve } from '../shared/large-solve';
import { FIELDS } from '../sheet/attribute-fields';
import { itemParts, toElement } from '../sheet/parts';
import { benchFor, FIRST_BENCH, readBench, sheetOf, understand, type Bench, type Reading } from './bench';
import { RuleEditor } from './editor';
import { Findings, heapsOf } from './findings';

const TYPING_PAUSE_MS = 250;
const SETTINGS = ['position', 'labels', 'opponent', 'hints', 'show', 'size', 'misere'] as const;

export class Workbench {
  private bench = FIRST_BENCH;
  /** The last rules that could be read. */
  private reading?: Reading;
  private mistake?: BeanGameError;
  private linkProblem?: string;
  private pause?: ReturnType<typeof setTimeout>;
  private board?: HTMLElement & { state?: string };
  private table?: HTMLElement;

  private readonly named = namedExamples();
  private readonly address = new AddressBar(readBench, (bench, problem) => this.open(bench, problem));
  private readonly editor = new RuleEditor(find('#editor'), (game) => this.edit({ game }, TYPING_PAUSE_MS));
  private readonly findings = new Findings(find('#pattern'), find('#period'), find('#answers'));
  private readonly largeSolve = new LargeSolve(find('#large-solve'), (large) => this.edit({ large }));

  start(): void {
    // The event may come in the middle of the board's own update.
    find('#answers').addEventListener('bean-change', () => queueMicrotask(() => this.keepBoard()));
    this.address.start();
  }

  private open(bench = FIRST_BENCH, linkProblem?: string): void {
    this.bench = bench;
    this.linkProblem = linkProblem;
    this.reading = undefined;
    this.board = undefined;
    this.table = undefined;
    this.editor.setText(bench.game ?? '');
    this.update();
  }

  /** The address has the change at once, and the answers follow after `delay`. */
  private edit(change: Bench, delay = 0): void {
    this.bench = { ...this.bench, ...change };
    this.linkProblem = undefined;
    this.address.write(this.bench, 'edit');
    clearTimeout(this.pause);
    if (delay) this.pause = setTimeout(() => this.update(), delay);
    else this.update();
  }

  private keepBoard(): void {
    const board = this.board?.state || undefined;
    if (board === this.bench.board) return;
    this.bench = { ...this.bench, board };
    this.address.write(this.bench, 'edit');
  }

  private update(): void {
    const read = understand(this.bench);
    this.mistake = read instanceof BeanGameError ? read : undefined;
    if (!(read instanceof BeanGameError)) this.showAnswers(read);
    this.editor.underline(this.mistake);
    // While the rules have a mistake the last answers keep their place, but plainly set aside.
    const answers = find('#answers');
    answers.hidden = !this.reading;
    answers.inert = Boolean(this.mistake);
    render(warningView(this.linkProblem), find('#notice'));
    render(this.toolbarView(), find('#toolbar'));
    render(this.verdictView(), find('#verdict'));
    render(this.settingsView(), find('#settings'));
  }

  private showAnswers(reading: Reading): void {
    this.reading = reading;
    const isNew = !this.board;
    const [board, table] = itemParts(sheetOf(this.bench, reading), 'board');
    this.board = toElement(board, this.board);
    this.table = toElement(table, this.table);
    if (isNew) {
      if (this.bench.board) this.board.state = this.bench.board;
      find('#board-place').replaceChildren(this.board);
      find('#table-place').replaceChildren(this.table);
    }
    this.findings.show(reading);
    this.largeSolve.show({
      game: reading.game.text,
      heaps: heapsOf(reading),
      size: this.bench.large ?? '1000',
    });
  }

  private toolbarView(): TemplateResult {
    const choose = (event: Event): void => {
      const menu = event.target as HTMLSelectElement;
      const example = [...WRITTEN, ...this.named].find(({ title }) => title === menu.value);
      if (!example) return;
      this.address.write(benchFor(example), 'step');
      this.open(benchFor(example));
    };
    const option = (example: Example): TemplateResult =>
      html`<option .selected=${benchFor(example).game === this.bench.game}>${example.title}</option>`;
    const isOwn = ![...WRITTEN, ...this.named].some((example) => benchFor(example).game === this.bench.game);
    const publish = (event: Event): void => {
      // The reader may have typed since the last pause.
      this.update();
      if (this.mistake) event.preventDefault();
    };
    const sheet = this.reading ? writeLink(sheetOf(this.bench, this.reading)) : '';
    return html`<select aria-label="Examples" @change=${choose}>
        <option value="" .selected=${isOwn}>Examples…</option>
        <optgroup label="Written as rules">${WRITTEN.map(option)}</optgroup>
        <optgroup label="The catalogue">${this.named.map(option)}</optgroup>
      </select>
      ${copyButton('Copy link', () => new URL(writeLink(this.bench), location.href).href)}
      <a
        class="button primary"
        href="builder.html${sheet}"
        aria-disabled=${Boolean(this.mistake)}
        @click=${publish}
        >Publish</a
      >`;
  }

  private verdictView(): TemplateResult {
    const { mistake, reading } = this;
    if (mistake) {
      const place = mistake.line ? `Line ${mistake.line}, column ${mistake.column}: ` : '';
      return html`<p class="warning">${place}${mistake.message}</p>
        ${this.suggestionView(mistake)}`;
    }
    const game = reading?.game;
    const known = game?.summands.length === 1 && !game.misere ? game.summands[0].known : undefined;
    return html`<p class="quiet">
      No mistakes.${known ? ` Known at any size: ${renderMessage(known)}.` : ''}
    </p>`;
  }

  private suggestionView({ suggestion }: BeanGameError): TemplateResult | undefined {
    if (suggestion === undefined) return undefined;
    const accept = (): void => {
      // What was typed since the last pause must not be replaced by the suggestion for an older text.
      this.update();
      if (this.mistake?.suggestion === undefined) return;
      this.editor.type(this.mistake.suggestion);
      this.update();
    };
    return html`<p><button type="button" @click=${accept}>Make this change</button></p>`;
  }

  private settingsView(): TemplateResult {
    const { bench, reading, mistake } = this;
    const usual = reading && formatPosition(startOf(reading.game));
    const fields = SETTINGS.map((name) => {
      const field = name === 'position' ? { label: 'Starting position', placeholder: usual } : FIELDS[name];
      const delay = field.options || field.kind === 'flag' ? 0 : TYPING_PAUSE_MS;
      return fieldView(name, field, bench[name] ?? '', (value) =>
        this.edit({ [name]: value || undefined }, delay),
      );
    });
    const positionMistake = !mistake && reading?.positionMistake;
    return html`<div class="fields">${fields}</div>
      ${warningView(positionMistake ? `${positionMistake} The board starts from ${usual} instead.` : undefined)}`;
  }
}
