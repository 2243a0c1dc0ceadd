import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

const press = (name) => page.getByRole('button', { name, exact: true }).click();
const type = (text, name = 'losing exactly when') => page.getByRole('textbox', { name }).fill(text);
const says = (element, text) => expect.poll(() => shownText(element)).toContain(text);
const strategy = (n) => `symmetric (x, y) -> (x - 2n, y + n) if n = ${n}`;

test('draws a claim as it is typed, refutes a wrong one and proves the right one', async () => {
  const proof = mount('<bean-proof></bean-proof>');
  const [scores, errors] = ['bean-score', 'bean-error'].map((name) => record(proof, name));
  const drawn = () => proof.shadowRoot.querySelector('bean-table').highlight;
  await type('|x - y| <= 2');
  await type('|x - y| <= 2 and');
  expect(drawn()).toBe('|x - y| <= 2');
  await type('|x - y| <= 2');
  await press('Prove');
  await says(proof, '(0, 2) loses, but it wins: move to (1, 0)');
  await type('|x - y| <= 1');
  expect(shownText(proof)).not.toContain('Refuted');
  await press('Prove');
  await says(proof, 'Proved');
  expect(shownText(proof).match(/For example/g)).toHaveLength(3);
  expect([scores, errors]).toEqual([[0, 1].map((score) => ({ score, total: 1 })), []]);
  expect((await axe.run(proof)).violations).toEqual([]);
});

test("checks the author's claim at once, and scores only a mended strategy", async () => {
  const proof = mount(`<bean-proof claim="|x - y| <= 1" strategy="${strategy('(x - y)/3')}"></bean-proof>`);
  const scores = record(proof, 'bean-score');
  await says(proof, 'no move at (0, 2)');
  for (const text of ['', strategy('(x - y + 1)/3')]) {
    await type(text, 'strategy');
    await press('Prove');
    await says(proof, 'Proved');
  }
  expect(scores.map(({ score }) => score)).toEqual([0, 1]);
});

test('a pattern found by the button earns no score, even retyped or resumed', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof game="subtraction(1..3)"></bean-proof>');
  await press('Find the pattern');
  await says(proof, 'Proved');
  await expect.element(page.getByRole('textbox')).toHaveValue('x mod 4 = 0');
  await type('0 = x mod 4');
  await press('Prove');
  const resumed = mount('<bean-proof game="subtraction(1..3)" controls=""></bean-proof>');
  resumed.state = proof.state;
  resumed.state = 'nonsense';
  await says(resumed, 'Proved');
  expect(shownText(resumed)).not.toContain('Find');
  expect(scores).toEqual([]);
});

test('a resumed proof is shown again, but scores only when it is submitted again', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof></bean-proof>');
  proof.state = '0:|x - y| <= 1\n';
  await says(proof, 'Proved');
  expect(scores).toEqual([]);
  await press('Prove');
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
  await says(proof, '(x, y, z) is losing');
  await says(proof, 'Proved');
  proof.misere = true;
  await says(proof, 'Refuted');
});

test('says when a claim is beyond the method', async () => {
  const proof = mount('<bean-proof game="x -> x - 1" claim="gcd(x, 2) = 2 or x*x = 0"></bean-proof>');
  await says(proof, 'Not settled');
});

test('a claim that was typed but not submitted resumes unproved and unscored', async () => {
  const markup = '<bean-proof game="subtraction(1..3)"></bean-proof>';
  const scores = record(document.body, 'bean-score');
  const first = mount(markup);
  await type('x mod 4 = 0');
  first.remove();
  const resumed = mount(markup);
  resumed.state = first.state;
  await expect.element(page.getByRole('gridcell', { name: '4: losing, claimed', exact: true })).toBeVisible();
  expect([shownText(resumed).includes('Proved'), scores, resumed.state]).toEqual([false, [], first.state]);
  await press('Prove');
  await expect.poll(() => scores).toEqual([{ score: 1, total: 1 }]);
  expect(resumed.state).not.toBe(first.state);
});
