import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

const find = () => page.getByRole('button', { name: say('proof.find') }).click();
const shows = (element, text) => expect.poll(() => shownText(element)).toContain(text);
const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const positionField = () => page.getByRole('textbox', { name: say('proofPage.tryLabel') });
const firstLosing = () =>
  page
    .getByRole('list', { name: say('proofPage.first') })
    .getByRole('listitem')
    .elements()
    .map(({ textContent }) => textContent.replace(/\s/g, ' '));
const numbersIn = (row) => [...row.cells].slice(1).map(({ textContent }) => Number(textContent));

test('a take-away game has three steps, and a take back from every other remainder', async () => {
  const proof = mount('<bean-proof game="subtraction(1, 3, 4)" claim="x mod 7 in {0, 2}"></bean-proof>');
  await expect.poll(() => all(proof, 'ol > li')).toHaveLength(3);
  const [from, takes, left] = all(proof, 'ol > li:last-child tr').map(numbersIn);
  expect(from).toEqual([1, 3, 4, 5, 6]);
  expect(left).toEqual(from.map((remainder, column) => remainder - takes[column]));
  expect(new Set(left)).toEqual(new Set([0, 2]));
  await expect.poll(() => firstLosing().slice(0, 5)).toEqual(['0', '2', '7', '9', '14']);
  expect((await axe.run(proof)).violations).toEqual([]);
});

test('any position is worked in its own numbers, and a bad one loses nothing', async () => {
  const proof = mount('<bean-proof claim="|x - y| <= 1"></bean-proof>');
  const errors = record(proof, 'bean-error');
  await positionField().fill('1000 10');
  await shows(proof, '(340, 340)');
  await positionField().fill('1000');
  await expect.poll(() => all(proof, '[part=error]')).toHaveLength(1);
  expect(shownText(proof)).not.toContain('(340, 340)');
  expect(shownText(proof)).toContain(say('argument.conclusion'));
  expect(errors).toEqual([]);
});

test('no formula breaks across lines on a phone, and nothing sticks out', async () => {
  const proof = mount('<bean-proof claim="|x - y| <= 1" style="width: 300px"></bean-proof>');
  await positionField().fill('30 10');
  await shows(proof, '(16, 17)');
  const formulas = all(proof, 'code');
  expect(formulas.length).toBeGreaterThan(10);
  const broken = formulas.filter((code) => code.getClientRects().length > 1);
  expect(broken.map(({ textContent }) => textContent)).toEqual([]);
  expect(proof.scrollWidth).toBe(300);
});

test('with no formula, the automaton that is shown accepts the losing positions', async () => {
  const proof = mount('<bean-proof game="fibonacci-nim"></bean-proof>');
  await find();
  await expect.poll(() => all(proof, 'svg[role=img]')).toHaveLength(1);
  await shows(proof, say('argument.automata'));
  const [head, ...rows] = all(proof, 'table')[0].rows;
  const columns = [...head.cells].slice(1).map(({ textContent }) => textContent);
  const isAccepted = ([heap, limit]) => {
    let row = rows[0];
    for (const place of [8, 5, 3, 2, 1]) {
      const digits = [heap, limit].map((number) => (number >= place ? 1 : 0));
      heap -= digits[0] * place;
      limit -= digits[1] * place;
      row = row && rows[numbersIn(row)[columns.indexOf(digits.join(''))] - 1];
    }
    return Boolean(row?.querySelector('mark'));
  };
  const below = (count) => Array.from({ length: count }, (_, number) => number);
  const takes = (most) => below(most + 1).slice(1);
  const loses = ([heap, limit]) =>
    !takes(Math.min(heap, limit)).some((take) => loses([heap - take, 2 * take]));
  const positions = below(13).flatMap((heap) => below(13).map((limit) => [heap, limit]));
  expect(positions.filter(isAccepted)).toEqual(positions.filter(loses));
  expect(firstLosing().slice(0, 3)).toEqual(['(0, 0)', '(0, 1)', '(1, 0)']);
  expect((await axe.run(proof)).violations).toEqual([]);
});
