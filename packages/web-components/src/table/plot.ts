import { NO_POSITION } from '@bean-game/engine/questions';
import { BeanGameError } from '@bean-game/engine/support';
import { extentOf, HIDDEN, placeOf, positionIn, type Tile } from '@bean-game/engine/tables';
import { html, type LitElement, type TemplateResult } from 'lit';
import { button } from '../shared/button';
import { SolverTask, pageSolver } from '../shared/solver-task';
import { progressRow, shownPosition } from '../shared/views';
import { words } from '../words';
import { ARROWS } from './arrows';
import type { Figure } from './figure';
import { nameOf } from './look';
import { MARGINS, MARKED_CELL, paint } from './paint';
import { Viewport } from './viewport';

const MIDDLE = [0.5, 0.5];
/** A pixel of a tile is this many CSS pixels wide, so that a lone losing position can be seen. */
const DOT = 2;
/** With more cells than this in view, a CSV file has only the losing ones. */
const MOST_CELLS_SAVED = 2 ** 20;

/** A large table: a canvas that pans and zooms over tiles from the worker, and its tools. */
export class Plot {
  private readonly detail: SolverTask<'tile'>;
  private readonly pointers = new Map<number, number[]>();
  private view = new Viewport([1, 1]);
  private figure!: Figure;
  /** The last tile to arrive. It stays in the picture, in its own place, until the next one does. */
  private latest?: Tile;
  /** A point that was chosen while its tile was on its way. */
  private wanted?: readonly number[];
  private dragged = 0;
  private readout = '';
  private saving?: AbortController;

  constructor(private readonly host: LitElement) {
    this.detail = new SolverTask(host, 'tile');
  }

  private get canvas(): HTMLCanvasElement | null {
    return this.host.renderRoot.querySelector('canvas');
  }

  private get side(): number {
    return Math.max(DOT, (this.canvas?.clientWidth ?? 0) - MARGINS[1]);
  }

  prepare(figure: Figure): void {
    const { request, tile, isSmall, position } = figure;
    const extent = extentOf(request);
    if (`${extent}` !== `${this.view.extent}`) this.view = new Viewport(extent);
    if (tile !== this.figure?.tile) {
      this.detail.forget();
      this.latest = this.wanted = undefined;
      this.readout = '';
    }
    this.figure = figure;
    this.latest = this.detail.answer ?? this.latest;
    // A tile on its way is not given up for a newer one, or a long drag would never see any.
    if (isSmall || !tile || this.detail.isPending) return;
    const { view, side } = this;
    const from = view.span * MARKED_CELL <= side ? position : undefined;
    this.detail.ask({ ...request, area: view.area(side / DOT), from });
  }

  draw(isOnPaper?: boolean): void {
    const { canvas, figure } = this;
    if (canvas) paint(canvas, figure, this.view, [figure.tile ?? [], this.latest ?? []].flat(), isOnPaper);
    // Choosing asks for another update, so it waits until this one is over.
    queueMicrotask(() => this.wanted && this.chooseAt(this.wanted));
  }

  stop(): void {
    this.saving?.abort();
  }

  picture(): TemplateResult {
    return html`<canvas
        part="canvas"
        tabindex="0"
        role="application"
        aria-label="${words.table.titles[this.figure.look.show]}. ${words.table.plot}"
        @pointerdown=${this.onPointer}
        @pointermove=${this.onPointer}
        @lostpointercapture=${this.onPointer}
        @click=${this.onClick}
        @wheel=${this.onWheel}
        @keydown=${this.onKey}
        @transitionend=${() => this.draw()}
      ></canvas>
      <p class="readout small quiet">${this.readout}</p>`;
  }

  tools(): TemplateResult {
    const { controls } = this.figure;
    const say = words.table;
    const { answer } = this.detail;
    const [rows, columns] = this.view.spans;
    const onlyLosing = rows * columns > MOST_CELLS_SAVED;
    const listed = answer?.losing.map((cell) => shownPosition(positionIn(this.figure.request, cell))) ?? [];
    if (answer && answer.losingCount > listed.length) listed.push(say.more);
    const tools: Record<string, unknown> = {
      zoom: [
        button('+', () => this.zoom(0.5), false, say.zoomIn),
        button('−', () => this.zoom(2), false, say.zoomOut),
        button(say.whole, () => this.zoom(Infinity)),
      ],
      goto: html`<form class="row">
        <input aria-label=${say.goTo} placeholder=${say.goTo} size="12" @input=${clearMistake} />
        ${button(say.go, this.onGo)}
      </form>`,
      png: button('PNG', () => {
        this.draw(true);
        this.canvas?.toBlob((file) => file && save(file, 'png'));
        this.draw();
      }),
      csv: button(onlyLosing ? say.losingCsv : 'CSV', () => void this.saveCsv(onlyLosing), !!this.saving),
    };
    return html`<div class="row small">${controls.map((name) => tools[name])}</div>
      ${this.saving && progressRow(null, () => this.stop())}
      ${
        controls.includes('list')
          ? html`<details class="small">
              <summary>${say.inView(answer?.losingCount)}</summary>
              <p class="list" tabindex="0">${listed.join(', ')}</p>
            </details>`
          : ''
      }`;
  }

  /** Moves what is under one point of the picture to another, and scales the cells in view by `factor`. */
  private zoom(factor: number, from = MIDDLE, to = from): void {
    this.view.show(this.view.at(from), to, this.view.span * factor);
    this.readout = '';
    this.wanted = undefined;
    this.host.requestUpdate();
  }

  /** Fractions of the picture. The measured box allows for a page that is scaled, as slides are. */
  private pointOf({ clientX, clientY, target }: MouseEvent): number[] {
    const canvas = target as HTMLCanvasElement;
    const { top, left, width } = canvas.getBoundingClientRect();
    return [clientY - top, clientX - left].map(
      (offset, axis) => ((offset * canvas.clientWidth) / width - MARGINS[axis]) / this.side,
    );
  }

  /** The position that the pixel under a point stands for, and its value, if it is shown. */
  private under(point: readonly number[]): readonly [position: string, value: number] | undefined {
    const tile = this.detail.answer;
    if (!tile || point.some((part) => part < 0 || part >= 1)) return undefined;
    const place = this.view.at(point);
    const [row, column] = tile.area.map(([first, step], axis) => Math.floor((place[axis] - first) / step));
    const pixel = row * tile.area[1][2] + column;
    const value = tile.values[pixel] ?? NO_POSITION;
    if (value === NO_POSITION || tile.marks[pixel] & HIDDEN) return undefined;
    return [positionIn(this.figure.request, tile.cells[pixel]), value];
  }

  private chooseAt(point: readonly number[]): void {
    const found = this.under(point);
    this.wanted = this.detail.answer ? undefined : point;
    if (found) this.figure.choose(found[0]);
  }

  private readonly onClick = (event: MouseEvent): void => {
    if (this.dragged * this.side < 5) this.chooseAt(this.pointOf(event));
  };

  private readonly onPointer = (event: PointerEvent): void => {
    const { pointers } = this;
    const { type, pointerId } = event;
    const point = this.pointOf(event);
    const before = pointers.get(pointerId);
    if (type === 'pointerdown') {
      if (pointers.set(pointerId, point).size === 1) this.dragged = 0;
      this.canvas?.setPointerCapture(pointerId);
    } else if (type !== 'pointermove') pointers.delete(pointerId);
    else if (before) {
      // A pinch keeps what is under the other finger still.
      const other = [...pointers.values()].find((each) => each !== before);
      pointers.set(pointerId, point);
      this.dragged += distance(before, point);
      if (other) this.zoom(distance(other, before) / distance(other, point) || 1, other);
      else this.zoom(1, before, point);
    } else {
      const { look } = this.figure;
      const found = this.under(point);
      this.readout = found ? words.table.is(shownPosition(found[0]), look.show, nameOf(look, found[1])) : '';
      this.host.requestUpdate();
    }
  };

  /** A reader who is only scrolling past is left alone. */
  private readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !this.canvas?.matches(':focus')) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(2 ** Math.max(-0.6, Math.min(pixels / 80, 0.6)), this.pointOf(event));
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const { key } = event;
    const arrow = ARROWS[key];
    const factor = { '+': 0.5, '=': 0.5, '-': 2, Home: Infinity }[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow)
      this.zoom(
        1,
        arrow.map((sign) => 0.5 + sign / 6),
        MIDDLE,
      );
    else if (factor) this.zoom(factor);
    else if (key === 'Enter') this.chooseAt(MIDDLE);
    else return;
    event.preventDefault();
  };

  /** On the button's click, which Enter also raises, since a sandboxed frame may not submit forms. */
  private readonly onGo = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = (event.target as HTMLButtonElement).form?.[0] as HTMLInputElement;
    try {
      this.figure.choose(input.value);
      await this.host.updateComplete;
      const cell = this.figure.chosen;
      if (cell >= 0)
        this.view.show(
          placeOf(this.figure.request, cell).map((each) => each + 0.5),
          MIDDLE,
          this.side / 36,
        );
      this.zoom(1);
    } catch (error) {
      if (!(error instanceof BeanGameError)) throw error;
      input.setCustomValidity(error.message);
      input.reportValidity();
    }
  };

  private async saveCsv(onlyLosing: boolean): Promise<void> {
    const { signal } = (this.saving = new AbortController());
    this.zoom(1);
    try {
      const request = { ...this.figure.request, area: this.view.area(Number.MAX_SAFE_INTEGER), onlyLosing };
      save(await pageSolver.ask('csv', request, { signal }), 'csv');
    } catch (error) {
      if (error instanceof BeanGameError) this.readout = error.message;
    }
    this.saving = undefined;
    this.host.requestUpdate();
  }
}

const distance = ([a, b]: readonly number[], [c, d]: readonly number[]): number => Math.hypot(a - c, b - d);
const clearMistake = (event: Event): void => (event.target as HTMLInputElement).setCustomValidity('');

function save(file: Blob, extension: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `table.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
