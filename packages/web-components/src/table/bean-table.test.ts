import { solve, table } from '@bean-game/engine';
import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { describe, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';
import { all, at, beanLetter, cells, labels, pairs, press, show, status, textOf } from '../../testing/table';
import type { BeanTableElement } from './bean-table';

const LOSING = say('common.outcome', { outcome: 'losing' });
const WINNING = say('common.outcome', { outcome: 'winning' });
const NEXT = say('table.next');

const nameOf = (cell: Element) => cell.ariaLabel!;
/** A cell's name starts with its position. */
const heapsOf = (cell: Element) => nameOf(cell).split(':')[0].match(/\d+/g)!.map(Number);
const cell = (element: Element, ...heaps: number[]) =>
  cells(element).find((each) => `${heapsOf(each)}` === `${heaps}`)!;
const cellsMarked = (element: Element, mark: 'move' | 'claimed' | 'wrong' | 'path') =>
  cells(element).filter((each) => nameOf(each).includes(say('table.mark', { mark })));
const marked = (...query: Parameters<typeof cellsMarked>) => cellsMarked(...query).map(heapsOf);
const scrollerOf = (element: Element) => all(element, '[part=table]')[0].parentElement!;
const listedMoves = (element: Element) => all(element, 'li').map(textOf);
const moveTo = (...heaps: number[]) => say('table.moveTo', at(...heaps));
const winningOutside = (...heaps: number[]) => `${moveTo(...heaps)} W ${say('table.outside')}`;
const winsBy = (place: ReturnType<typeof at>, move: ReturnType<typeof at> & { isOutside?: boolean }) =>
  say('table.reachesLosing', { place, show: 'outcome', value: 'winning', move });

/** The words in which the library refuses a question. */
function refusalOf(question: () => unknown): string {
  try {
    question();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('The question was answered.');
}

describe('a small table', () => {
  it('scrolls sideways to its chosen cell when it is too wide, and then lets the reader scroll away', async () => {
    const element = await show('game="wythoff" size="30" show="grundy" position="3 28" style="width: 300px"');
    const scroller = scrollerOf(element);
    const isInView = (...heaps: number[]) => {
      const [inner, outer] = [cell(element, ...heaps), scroller].map((each) => each.getBoundingClientRect());
      return inner.left >= outer.left && inner.right <= outer.right;
    };
    expect([isInView(3, 28), isInView(3, 1)]).toEqual([true, false]);
    element.position = '3 1';
    await element.updateComplete;
    expect(isInView(3, 1)).toBe(true);
    scroller.scrollLeft = 1000;
    element.requestUpdate();
    await element.updateComplete;
    expect(isInView(3, 1)).toBe(false);
  });

  it('marks the moves of a position, and lists those that leave it', async () => {
    const element = await show('size="6" position="4 4"');
    expect(labels(element)).toEqual(pairs(6).map(beanLetter));
    await expect
      .poll(() => marked(element, 'move'))
      .toEqual([
        [2, 5],
        [5, 2],
      ]);
    expect(listedMoves(element)).toContain(winningOutside(0, 6));
    element.letters = 'NP';
    await expect.poll(() => labels(element).slice(0, 3)).toEqual(['P', 'P', 'N']);
  });

  it('is explored by keyboard, past positions that do not exist', async () => {
    const element = await show('game="(x, y) -> (x - n, y); where y != 1" size="3"');
    expect(all(element, 'td[tabindex="0"]')).toHaveLength(1);
    cell(element, 0, 0).focus();
    await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowDown}');
    await expect.poll(() => status(element)).toBe(winsBy(at(1, 2), at(0, 2)));
    expect(element.shadowRoot!.activeElement).toBe(cell(element, 1, 2));
  });

  it('wraps a strip so that a period lines up', async () => {
    const element = await show('game="kayles" show="grundy" size="100" wrap="12"');
    const rows = all(element, 'tr').map((row) =>
      [...row.querySelectorAll('[part=cell]')].map(textOf).join(''),
    );
    expect(rows.slice(-3)).toEqual(['412814721827', '412814721827', '4128']);
  });

  it('slices three heaps as told, or at the position', async () => {
    const nim = (z: number) => pairs(10).map(([x, y]) => `${x ^ y ^ z}`);
    const element = await show('game="nim" show="grundy" position="3 4 5"');
    expect(labels(element)).toEqual(nim(5));
    element.slice = '2';
    await expect.poll(() => labels(element)).toEqual(nim(2));
    expect(shownText(element)).toContain(say('table.heldHeap', { name: 'z', size: 2 }));
  });

  it('reveals cells up to a remoteness', async () => {
    const element = await show('game="subtraction(1..3)" size="10" reveal="2"');
    expect(labels(element)).toEqual([...'LWWWL', '', '', '', '', '']);
  });

  it('outlines a claim with no verdict, unless disagreements are asked for', async () => {
    const element = await show('size="2" highlight="x = y"');
    expect(marked(element, 'claimed')).toEqual([
      [0, 0],
      [1, 1],
    ]);
    expect(marked(element, 'wrong')).toEqual([]);
    element.marksDisagreements = true;
    element.requestUpdate();
    await expect
      .poll(() => marked(element, 'wrong'))
      .toEqual([
        [0, 1],
        [1, 0],
      ]);
  });

  it('follows a board, with room for heaps that grow', async () => {
    const element = await show('for="b"', '<bean-game id="b" opponent="human"></bean-game>');
    expect(labels(element)).toEqual(pairs(30).map(beanLetter));
    document.querySelector('bean-game')!.play('9 25');
    await expect
      .poll(() => marked(element, 'path'))
      .toEqual([
        [9, 25],
        [19, 20],
      ]);
    expect(all(element, '[aria-selected=true]').map(heapsOf)).toEqual([[9, 25]]);
  });

  it.each([
    ['game="wythoff" size="10^12"', 'limit-memory', refusalOf(() => table('wythoff', { size: 10 ** 12 }))],
    ['size="10^400"', 'limit-memory', refusalOf(() => table('bean', { size: '10^400' }))],
    ['size="0"', 'bad-option', refusalOf(() => table('bean', { size: 0 }))],
    ['size="100" mode="quiz"', 'bad-option', say('table.tooLargeToFill', { most: 32, size: 100 })],
    [
      'game="nim" heaps="3" size="4" slice="4"',
      'bad-option',
      say('table.badSlice', { size: 4, heaps: 1, given: '4' }),
    ],
    ['highlight="x = q"', 'unknown-name', '"q"'],
    ['position="1 2 3"', 'bad-position', refusalOf(() => solve('bean', '1 2 3'))],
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
      await press(element, NEXT);
      const [x, y] = heapsOf(all(element, '[aria-selected=true]')[0]);
      const place = at(x, y);
      await expect.poll(() => status(element), { interval: 5 }).not.toBe(say('table.waiting', { place }));
      reasons.push(status(element));

      const moves = cellsMarked(element, 'move');
      const fact = { place, show: 'outcome', value: 'losing' } as const;
      const isLosing = beanLetter([x, y]) === 'L';
      if (isLosing) expect(moves.map(textOf)).not.toContain('');
      const soundReasons = isLosing
        ? [say(Math.max(x, y) < 2 ? 'table.noMove' : 'table.allWinning', fact)]
        : moves.filter((move) => textOf(move) === 'L').map((move) => winsBy(place, at(...heapsOf(move))));
      const twin = x === y ? '' : ` ${say('table.twin', at(y, x))}`;
      expect(soundReasons.map((reason) => reason + twin)).toContain(status(element));
    }
    expect(reasons).toHaveLength(15);
    expect(reasons[1]).toContain(say('table.noMove', { place: at(1, 0), show: 'outcome', value: 'losing' }));
    expect(labels(element)).toEqual(pairs(5).map(beanLetter));
    await press(element, say('table.back'));
    expect(labels(element)).toContain('');
  });

  it('uses no symmetry that the game lacks', async () => {
    const element = await show('mode="steps" size="3" game="(x, y) -> (x - n, y)"');
    await press(element, NEXT);
    await press(element, NEXT);
    expect(labels(element)).toEqual(['L', 'L', '', '', '', '', '', '', '']);
  });

  it('names a winning move that leaves the table', async () => {
    const element = await show('mode="steps" size="2" game="(x, y) -> (x - 1, y + 5)" position="1 0"');
    await press(element, say('table.finish'));
    cell(element, 1, 0).click();
    await expect.poll(() => status(element)).toContain(winsBy(at(1, 0), { ...at(0, 5), isOutside: true }));
  });
});

describe('a narrow column', () => {
  async function narrow(attributes: string) {
    const element = await show(attributes);
    element.style.setProperty('width', '304px');
    const scroller = scrollerOf(element);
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
    await press(element, LOSING);
    await press(element, LOSING);
    await expect.poll(() => status(element)).toBe(`${say('table.wrong')} ${winsBy(at(1), at(0))}`);
    await press(element, WINNING);
    for (const name of [NEXT, WINNING, LOSING]) await press(element, name);
    expect(scores).toEqual([1, 1, 2, 3].map((score) => ({ score, total: 4 })));
    expect(labels(element)).toEqual([...'LWWL']);
  });

  it('gives nothing away about blank cells', async () => {
    const element = await show('mode="quiz" size="6" position="4 4"');
    await expect
      .poll(() => listedMoves(element))
      .toEqual([winningOutside(0, 6), moveTo(2, 5), moveTo(5, 2), winningOutside(6, 0)]);
    // Every cell looks the same inside, and none is named with an outcome.
    expect(new Set(cells(element).map((each) => each.firstElementChild!.outerHTML)).size).toBe(1);
    expect(labels(element).join('')).toBe('');
    for (const outcome of [LOSING, WINNING]) expect(cells(element).map(nameOf).join()).not.toContain(outcome);
  });

  it('refutes a wrong Grundy value', async () => {
    const element = await show('mode="quiz" game="kayles" show="grundy" size="6" position="3"');
    await press(element, '0');
    const move = { ...at(1, 1), isOutside: true };
    const refutation = say('table.notMex', { place: at(3), show: 'grundy', value: 3, move, guess: 0 });
    await expect.poll(() => status(element)).toBe(`${say('table.wrong')} ${refutation}`);
  });

  it('resumes from its state, and ignores one that does not fit', async () => {
    const first = await show(QUIZ);
    await press(first, LOSING);
    await press(first, LOSING);
    const { state } = first;
    first.remove();
    const second = await show(`${QUIZ} state="${state}"`);
    expect([labels(second), marked(second, 'wrong')]).toEqual([['L', 'W', '', ''], [[1]]]);
    second.state = 'junk';
    await second.updateComplete;
    expect(second.state).toBe(state);
    second.game = 'nim';
    await expect.poll(() => second.state).toBe('----');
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
  'game="nim" heaps="1" show="grundy" size="65"',
])('has no accessibility finding with %s', async (attributes) => {
  const element = await show(attributes);
  await expect.poll(() => shownText(element)).not.toContain('…');
  expect((await axe.run(element)).violations).toEqual([]);
});
