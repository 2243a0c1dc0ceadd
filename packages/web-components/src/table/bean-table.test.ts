import { table } from '@bean-game/engine';
import axe from 'axe-core';
import { describe, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';
import type { BeanTableElement } from './bean-table';

const all = (element: Element, selector: string) => [
  ...element.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];
const textOf = (node: Element) => node.textContent.replace(/\s+/g, ' ').trim();
const status = (element: Element) => textOf(all(element, '[role=status]')[0]);
const labels = (element: Element) => all(element, '[data-cell]').map(textOf);
const positionOf = (cell: Element) => cell.getAttribute('aria-label')!.split(':')[0];
const marked = (element: Element, selector: string) => all(element, `td${selector}`).map(positionOf);
const cell = (element: Element, position: string) => all(element, `[aria-label^="${position}:"]`)[0];
const pairs = (size: number) =>
  Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]);
const beanLetter = ([x, y]: number[]) => (Math.abs(x - y) <= 1 ? 'L' : 'W');
const solved = (element: Element) => expect.poll(() => all(element, '[aria-busy=false]').length).toBe(1);

async function show(attributes: string, after = '') {
  const element = mount(`<bean-table ${attributes}></bean-table>${after}`) as BeanTableElement;
  await solved(element);
  return element;
}

async function press(element: BeanTableElement, name: string) {
  all(element, 'button')
    .find((button) => (button.getAttribute('aria-label') ?? textOf(button)).endsWith(name))!
    .click();
  await element.updateComplete;
}

async function goTo(element: BeanTableElement, position: string) {
  (all(element, 'input')[0] as HTMLInputElement).value = position;
  await press(element, 'Go');
}

describe('a small table', () => {
  it('scrolls sideways to its chosen cell when it is too wide, and then lets the reader scroll away', async () => {
    const element = await show('game="wythoff" size="30" show="grundy" position="3 28" style="width: 300px"');
    const [scroller] = all(element, '.scroller');
    const isInView = (position: string) => {
      const [inner, outer] = [cell(element, position), scroller].map((each) => each.getBoundingClientRect());
      return inner.left >= outer.left && inner.right <= outer.right;
    };
    expect([isInView('(3, 28)'), isInView('(3, 1)')]).toEqual([true, false]);
    element.position = '3 1';
    await element.updateComplete;
    expect(isInView('(3, 1)')).toBe(true);
    scroller.scrollLeft = 1000;
    element.requestUpdate();
    await element.updateComplete;
    expect(isInView('(3, 1)')).toBe(false);
  });

  it('marks the moves of a position, and lists those that leave it', async () => {
    const element = await show('size="6" position="4 4"');
    expect(labels(element)).toEqual(pairs(6).map(beanLetter));
    await expect.poll(() => marked(element, '.move')).toEqual(['(2, 5)', '(5, 2)']);
    expect(all(element, 'li').map(textOf)).toContain('to (0, 6) W outside');
    element.letters = 'NP';
    await expect.poll(() => labels(element).slice(0, 3)).toEqual(['P', 'P', 'N']);
  });

  it('is explored by keyboard, past positions that do not exist', async () => {
    const element = await show('game="(x, y) -> (x - n, y); where y != 1" size="3"');
    expect(all(element, 'td[tabindex="0"]')).toHaveLength(1);
    cell(element, '(0, 0)').focus();
    await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowDown}');
    await expect
      .poll(() => status(element))
      .toBe('(1, 2) is winning: it can move to (0, 2), which is losing.');
    expect(element.shadowRoot!.activeElement).toBe(cell(element, '(1, 2)'));
  });

  it('wraps a strip so that a period lines up', async () => {
    const element = await show('game="kayles" show="grundy" size="100" wrap="12"');
    const rows = all(element, 'tr').map((row) =>
      [...row.querySelectorAll('[data-cell]')].map(textOf).join(''),
    );
    expect(rows.slice(-3)).toEqual(['412814721827', '412814721827', '4128']);
  });

  it('slices three heaps as told, or at the position', async () => {
    const nim = (z: number) => pairs(10).map(([x, y]) => `${x ^ y ^ z}`);
    const element = await show('game="nim" show="grundy" position="3 4 5"');
    expect(labels(element)).toEqual(nim(5));
    element.slice = '2';
    await expect.poll(() => labels(element)).toEqual(nim(2));
    expect(shownText(element)).toContain('z = 2');
  });

  it('reveals cells up to a remoteness', async () => {
    const element = await show('game="subtraction(1..3)" size="10" reveal="2"');
    expect(labels(element)).toEqual([...'LWWWL', '', '', '', '', '']);
  });

  it('outlines a claim with no verdict, unless disagreements are asked for', async () => {
    const element = await show('size="2" highlight="x = y"');
    expect(marked(element, '.claimed')).toEqual(['(0, 0)', '(1, 1)']);
    expect(marked(element, '.wrong')).toEqual([]);
    element.marksDisagreements = true;
    element.requestUpdate();
    await expect.poll(() => marked(element, '.wrong')).toEqual(['(0, 1)', '(1, 0)']);
  });

  it('follows a board, with room for heaps that grow', async () => {
    const element = await show('for="b"', '<bean-game id="b" opponent="human"></bean-game>');
    expect(labels(element)).toEqual(pairs(30).map(beanLetter));
    document.querySelector('bean-game')!.play('9 25');
    await expect.poll(() => marked(element, '.path')).toEqual(['(9, 25)', '(19, 20)']);
    expect(marked(element, '[aria-selected=true]')).toEqual(['(9, 25)']);
  });

  it.each([
    ['game="wythoff" size="10^12"', 'limit-memory', 'The largest size that fits is'],
    ['size="10^400"', 'limit-memory', 'The largest size that fits is'],
    ['size="0"', 'bad-option', 'from 1 up'],
    ['size="100" mode="quiz"', 'bad-option', 'at most 32'],
    ['game="nim" heaps="3" size="4" slice="4"', 'bad-option', 'below 4'],
    ['highlight="x = q"', 'unknown-name', '"q"'],
    ['position="1 2 3"', 'bad-position', '2 heaps'],
  ])('explains the mistake in %s', async (attributes, code, words) => {
    const errors = record(mount(`<bean-table ${attributes}></bean-table>`), 'bean-error');
    await expect.poll(() => errors).toEqual([{ code, message: expect.stringContaining(words) }]);
  });
});

describe('steps', () => {
  it('builds the table from the end, each step resting on what is shown', async () => {
    const element = await show('mode="steps" size="5"');
    expect(labels(element).join('')).toBe('');
    const reasons: string[] = [];
    while (labels(element).includes('')) {
      await press(element, 'Next');
      await expect.poll(() => status(element), { interval: 5 }).toContain(' is ');
      reasons.push(status(element));
      const needed = status(element).includes('every move') ? 'td.move' : 'td.move:has(.losing)';
      expect(all(element, needed).map(textOf)).not.toContain('');
      const [, move] = /move to (\(.*?\)), which/.exec(status(element)) ?? [];
      if (move) expect(textOf(cell(element, move))).toBe('L');
    }
    expect(reasons).toHaveLength(15);
    expect(reasons[1]).toBe('(1, 0) is losing: it has no move. By symmetry, (0, 1) is the same.');
    expect(labels(element)).toEqual(pairs(5).map(beanLetter));
    await press(element, 'Back');
    expect(labels(element)).toContain('');
  });

  it('uses no symmetry that the game lacks', async () => {
    const element = await show('mode="steps" size="3" game="(x, y) -> (x - n, y)"');
    await press(element, 'Next');
    await press(element, 'Next');
    expect(labels(element)).toEqual(['L', 'L', '', '', '', '', '', '', '']);
  });

  it('names a winning move that leaves the table', async () => {
    const element = await show('mode="steps" size="2" game="(x, y) -> (x - 1, y + 5)" position="1 0"');
    await press(element, 'Fill in all');
    cell(element, '(1, 0)').click();
    await expect.poll(() => status(element)).toContain('move to (0, 5) (outside the table), which is losing');
  });
});

describe('a narrow column', () => {
  async function narrow(attributes: string) {
    const element = await show(attributes);
    element.style.setProperty('width', '304px');
    const [scroller] = all(element, '.scroller');
    return { scroller, excess: scroller.scrollWidth - scroller.clientWidth };
  }

  it.each(['game="kayles" show="grundy" size="96" wrap="12"', 'size="24"'])(
    'holds all of %s',
    async (attributes) => {
      const { scroller, excess } = await narrow(attributes);
      expect(excess).toBe(0);
      expect(scroller.offsetHeight).toBeLessThan(304);
      await expect.poll(() => getComputedStyle(scroller).maskImage).toBe('none');
    },
  );

  it('keeps numbers legible, and fades the edge past which there are more', async () => {
    const { scroller, excess } = await narrow('game="dawsons-kayles" show="grundy" size="68" wrap="34"');
    await expect.poll(() => getComputedStyle(scroller).maskImage).toContain('gradient');
    scroller.scrollLeft = excess;
    await expect.poll(() => getComputedStyle(scroller).maskImage).toBe('none');
  });
});

describe('a quiz', () => {
  const QUIZ = 'mode="quiz" game="subtraction(1, 2)" size="4"';

  it('scores first answers, and answers a wrong one with a move', async () => {
    const element = await show(QUIZ);
    const scores = record(element, 'bean-score');
    await press(element, 'losing');
    await press(element, 'losing');
    await expect
      .poll(() => status(element))
      .toBe('Not quite. 1 is winning: it can move to 0, which is losing.');
    await press(element, 'winning');
    for (const name of ['Next', 'winning', 'losing']) await press(element, name);
    expect(scores).toEqual([1, 1, 2, 3].map((score) => ({ score, total: 4 })));
    expect(labels(element)).toEqual([...'LWWL']);
  });

  it('gives nothing away about blank cells', async () => {
    const element = await show('mode="quiz" size="6" position="4 4"');
    await expect
      .poll(() => all(element, 'li').map(textOf))
      .toEqual(['to (0, 6) W outside', 'to (2, 5)', 'to (5, 2)', 'to (6, 0) W outside']);
    expect(all(element, 'td .losing, td .winning')).toEqual([]);
  });

  it('refutes a wrong Grundy value', async () => {
    const element = await show('mode="quiz" game="kayles" show="grundy" size="6" position="3"');
    await press(element, '0');
    await expect
      .poll(() => status(element))
      .toMatch(/^Not quite\. 3 has Grundy value 3: the move to \(1, 1\).* rules out 0/);
  });

  it('resumes from its state, and ignores one that does not fit', async () => {
    const first = await show(QUIZ);
    await press(first, 'losing');
    await press(first, 'losing');
    const { state } = first;
    first.remove();
    const second = await show(`${QUIZ} state="${state}"`);
    expect([labels(second), marked(second, '.wrong')]).toEqual([['L', 'W', '', ''], ['1']]);
    second.state = 'junk';
    await second.updateComplete;
    expect(second.state).toBe(state);
    second.game = 'nim';
    await expect.poll(() => second.state).toBe('----');
  });
});

describe('a large table', () => {
  const inView = (element: Element) => textOf(all(element, 'summary')[0]).split(': ')[1];
  const settled = (element: Element) => expect.poll(() => inView(element)).not.toBe('…');

  /** The page's coordinates of a point of the plot, given in fractions. */
  function pointAt(element: Element, down: number, across: number) {
    const { top, left, width } = all(element, 'canvas')[0].getBoundingClientRect();
    return { clientX: left + 52 + across * (width - 52), clientY: top + 22 + down * (width - 52) };
  }

  it("keeps Wythoff's rays visible among a trillion positions", async () => {
    const element = await show('game="wythoff" size="10^6"');
    await settled(element);
    const canvas = all(element, 'canvas')[0] as HTMLCanvasElement;
    const side = canvas.width - 52;
    const hasBlueNear = (x: number, y: number) =>
      canvas
        .getContext('2d')!
        .getImageData(50 + y * side, 22 + x * side, 5, 1)
        .data.includes(0xb2);
    const golden = (1 + Math.sqrt(5)) / 2;
    for (const x of [0.1, 0.3, 0.6])
      expect([hasBlueNear(x, x * golden), hasBlueNear(x * golden, x), hasBlueNear(x, x)]).toEqual([
        true,
        true,
        false,
      ]);
    await goTo(element, '500000 809017');
    await expect.poll(() => textOf(all(element, 'details p')[0])).toMatch(/^\(4999.*\(500000, 809017\)/);
  });

  it('labels zoomed cells as the engine does', async () => {
    const truth = table('wythoff', { size: 300, show: 'grundy' });
    const element = await show('game="wythoff" size="300" show="grundy"');
    await goTo(element, '120 200');
    await expect.poll(() => status(element)).toContain(`has Grundy value ${truth.at([120, 200])}`);
    await settled(element);
    const drawn = vi.spyOn(CanvasRenderingContext2D.prototype, 'fillText');
    element.requestUpdate();
    await element.updateComplete;
    const side = all(element, 'canvas')[0].clientWidth - 52;
    const cells = drawn.mock.calls.filter(([, x, y]) => x > 52 && y > 22);
    drawn.mockRestore();
    expect(cells.length).toBeGreaterThan(100);
    for (const [label, x, y] of cells) {
      const heaps = [120 + Math.round((y - 22 - side / 2) / 36), 200 + Math.round((x - 52 - side / 2) / 36)];
      expect(label).toBe(`${truth.at(heaps)}`);
    }
    all(element, 'canvas')[0].dispatchEvent(
      new PointerEvent('pointermove', pointAt(element, 0.5, 0.5 + 36 / side)),
    );
    await expect
      .poll(() => textOf(all(element, '.readout')[0]))
      .toBe(`(120, 201) has Grundy value ${truth.at([120, 201])}`);
  });

  it('takes a choice that is made before its picture has arrived', async () => {
    const element = await show('size="200"');
    await settled(element);
    await goTo(element, '100 100');
    const [canvas] = all(element, 'canvas');
    const side = canvas.clientWidth - 52;
    await element.updateComplete;
    expect(inView(element)).toBe('…');
    canvas.dispatchEvent(new MouseEvent('click', pointAt(element, 0.5, 0.5 + 72 / side)));
    await expect.poll(() => status(element)).toContain('(100, 102) is winning');
  });

  it('zooms and pans by keyboard, wheel, drag and pinch', async () => {
    const element = await show('size="200"');
    const [canvas] = all(element, 'canvas');
    // An n by n block on the diagonal has 3n - 2 losing positions.
    const expectInView = (count: number) => expect.poll(() => inView(element)).toBe(`${count}`);
    await expectInView(598);
    const wheel = (ctrlKey: boolean) =>
      canvas.dispatchEvent(
        new WheelEvent('wheel', { deltaY: -40, ctrlKey, cancelable: true, ...pointAt(element, 0, 0) }),
      );
    expect([wheel(false), wheel(true), wheel(true)]).toEqual([true, false, false]);
    await expect.poll(() => Number(inView(element))).toBeLessThan(305);
    canvas.focus();
    await userEvent.keyboard('{Home}+');
    await expectInView(298);
    await userEvent.keyboard('{ArrowUp>3/}{ArrowRight>4/}');
    await expectInView(1);

    canvas.setPointerCapture = () => undefined;
    const touch = (type: string, pointerId: number, down: number, across: number) =>
      canvas.dispatchEvent(new PointerEvent(type, { pointerId, ...pointAt(element, down, across) }));
    touch('pointerdown', 1, 0, 0);
    touch('pointermove', 1, 0, 2);
    await expectInView(298);
    touch('pointerdown', 2, 0, 1);
    touch('pointermove', 2, 0, 1.9);
    await expectInView(598);
  });

  it('saves the view as CSV and as PNG', async () => {
    const element = await show('size="40"');
    const saved = vi.spyOn(URL, 'createObjectURL');
    const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockReturnValue();
    await press(element, 'CSV');
    await expect.poll(() => saved.mock.calls.length).toBe(1);
    await press(element, 'PNG');
    await expect.poll(() => click.mock.calls.length).toBe(2);
    const [csv, png] = saved.mock.calls.map(([file]) => file as Blob);
    vi.restoreAllMocks();
    expect(await csv.text()).toBe(
      `x,y,outcome\n${pairs(40)
        .map((pair) => `${pair},${beanLetter(pair)}\n`)
        .join('')}`,
    );
    expect((await createImageBitmap(png)).width).toBe(2 * all(element, 'canvas')[0].clientWidth);
  });

  it('shows progress, and can be cancelled and started again', async () => {
    const element = mount(
      '<bean-table game="grundy" show="grundy" size="3000000"></bean-table>',
    ) as BeanTableElement;
    await expect.poll(() => all(element, 'progress').length).toBe(1);
    await press(element, 'Cancel');
    expect(all(element, 'progress')).toEqual([]);
    await press(element, 'Solve');
    await expect.poll(() => all(element, 'progress').length).toBe(1);
  });
});

it('starts no work off screen, and survives being moved', async () => {
  const ask = vi.spyOn(Worker.prototype, 'postMessage');
  const far = mount(
    '<bean-table size="7" style="position: absolute; top: 9000px"></bean-table>',
  ) as BeanTableElement;
  await show('size="3"');
  expect(JSON.stringify(ask.mock.calls).match(/"size":\d+/g)).toEqual(['"size":3']);
  ask.mockRestore();
  far.removeAttribute('style');
  document.body.prepend(far);
  await expect.poll(() => labels(far)).toEqual(pairs(7).map(beanLetter));
});

it.each([
  'position="4 4" highlight="x = y"',
  'mode="quiz"',
  'mode="steps"',
  'game="nim" show="grundy"',
  'size="99" position="5 9"',
])('has no accessibility finding with %s', async (attributes) => {
  const element = await show(attributes);
  await expect.poll(() => shownText(element)).not.toContain('…');
  expect((await axe.run(element)).violations).toEqual([]);
});
