import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { mount, record } from '../../testing/mount';

const press = (id) => page.getByRole('button', { name: say(id), exact: true }).click();
const claimField = () => page.getByRole('textbox').first();
const type = (text) => claimField().fill(text);
const status = (element) =>
  (element.shadowRoot.querySelector('[role=status]')?.textContent ?? '').replace(/\s+/g, ' ');
const says = (element, text) => expect.poll(() => status(element)).toContain(text);
const table = (element) => element.shadowRoot.querySelector('bean-table');
const [PROVED, REFUTED] = [say('proof.proved'), say('proof.refuted')];
const strategy = (n) => `symmetric (x, y) -> (x - 2n, y + n) if n = ${n}`;

test('draws a claim as it is typed, refutes a wrong one and proves the right one', async () => {
  const proof = mount('<bean-proof></bean-proof>');
  const [scores, errors] = ['bean-score', 'bean-error'].map((name) => record(proof, name));
  const drawn = () => table(proof).highlight;
  await type('|x - y| <= 2');
  await type('|x - y| <= 2 and');
  expect(drawn()).toBe('|x - y| <= 2');
  await type('|x - y| <= 2');
  await press('proof.prove');
  await says(proof, say('proof.wins', { position: [[0, 2]], to: [[1, 0]], style: 'shown' }));
  expect(table(proof).position).toBe('0 2');
  await type('|x - y| <= 1');
  expect(status(proof)).not.toContain(REFUTED);
  await press('proof.prove');
  await says(proof, PROVED);
  expect(page.getByRole('status').getByRole('listitem').elements()).toHaveLength(3);
  await says(proof, say('proof.stepEnds', { measures: ['x + y'] }));
  await says(proof, say('proof.example', { from: [[4, 6]], to: [[5, 4]] }));
  expect([scores, errors]).toEqual([[0, 1].map((score) => ({ score, total: 1 })), []]);
  expect((await axe.run(proof)).violations).toEqual([]);
});

test("checks the author's claim at once, and scores only a mended strategy", async () => {
  const proof = mount(`<bean-proof claim="|x - y| <= 1" strategy="${strategy('(x - y)/3')}"></bean-proof>`);
  const scores = record(proof, 'bean-score');
  await says(proof, say('proof.strategyStuck', { position: [[0, 2]], to: [[1, 0]], style: 'shown' }));
  for (const text of ['', strategy('(x - y + 1)/3')]) {
    await page.getByRole('textbox', { name: say('proof.strategyLabel') }).fill(text);
    await press('proof.prove');
    await says(proof, PROVED);
  }
  await says(proof, say('proof.stepStrategy'));
  expect(scores.map(({ score }) => score)).toEqual([0, 1]);
});

test('a pattern found by the button earns no score, even retyped or resumed', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof game="subtraction(1..3)"></bean-proof>');
  await press('proof.find');
  await says(proof, PROVED);
  await expect.element(page.getByRole('textbox')).toHaveValue('x mod 4 = 0');
  await type('0 = x mod 4');
  await press('proof.prove');
  const resumed = mount('<bean-proof game="subtraction(1..3)" controls=""></bean-proof>');
  resumed.state = proof.state;
  resumed.state = 'nonsense';
  await says(resumed, PROVED);
  expect(resumed.shadowRoot.querySelectorAll('[part=button]')).toHaveLength(1);
  expect(scores).toEqual([]);
});

test('a resumed proof is shown again, but scores only when it is submitted again', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof></bean-proof>');
  proof.state = '0:|x - y| <= 1\n';
  await says(proof, PROVED);
  expect(scores).toEqual([]);
  await press('proof.prove');
  await expect.poll(() => scores).toEqual([{ score: 1, total: 1 }]);
});

test('a claim that cannot be read leaves the field in place', async () => {
  const proof = mount('<bean-proof claim="x = q"></bean-proof>');
  const errors = record(proof, 'bean-error');
  await expect.poll(() => errors).toMatchObject([{ code: 'unknown-name' }]);
  await says(proof, errors[0].message);
  await expect.element(page.getByRole('textbox')).toHaveValue('x = q');
});

test("takes the heaps from the claim's names, and drops the verdict when the game changes", async () => {
  const proof = mount('<bean-proof game="nim" claim="x xor y xor z = 0"></bean-proof>');
  await expect
    .element(claimField())
    .toHaveAccessibleName(say('proof.claimLabel', { names: ['x', 'y', 'z'] }));
  await says(proof, PROVED);
  proof.misere = true;
  await says(proof, REFUTED);
});

test('says when a claim is beyond the method', async () => {
  const proof = mount('<bean-proof game="x -> x - 1" claim="gcd(x, 2) = 2 or x*x = 0"></bean-proof>');
  await says(proof, say('proof.unknown'));
});

test('a claim that was typed but not submitted resumes unproved and unscored', async () => {
  const markup = '<bean-proof game="subtraction(1..3)"></bean-proof>';
  const scores = record(document.body, 'bean-score');
  const first = mount(markup);
  await type('x mod 4 = 0');
  first.remove();
  const resumed = mount(markup);
  resumed.state = first.state;
  await expect.element(claimField()).toHaveValue('x mod 4 = 0');
  await expect.element(page.getByRole('gridcell').first()).toBeVisible();
  expect(table(resumed).highlight).toBe('x mod 4 = 0');
  expect([status(resumed).includes(PROVED), scores, resumed.state]).toEqual([false, [], first.state]);
  await press('proof.prove');
  await expect.poll(() => scores).toEqual([{ score: 1, total: 1 }]);
  expect(resumed.state).not.toBe(first.state);
});
