import { say } from '@bean-game/messages';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { mount, record, shownText } from '../../testing/mount';

const press = (id) => page.getByRole('button', { name: say(id), exact: true }).click();
const claimField = () => page.getByRole('textbox').first();
const strategyField = () => page.getByRole('textbox', { name: say('proof.strategyLabel') });
const type = (text) => claimField().fill(text);
const status = (element) =>
  (element.shadowRoot.querySelector('[role=status]')?.textContent ?? '').replace(/\s+/g, ' ');
const says = (element, text) => expect.poll(() => status(element)).toContain(text);
const shows = (element, text) => expect.poll(() => shownText(element)).toContain(text);
const hasHeaps = (element, ...names) => shows(element, say('proofPage.heaps', { names }));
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
  await shows(proof, say('argument.conclusion'));
  expect([scores, errors]).toEqual([[0, 1].map((score) => ({ score, total: 1 })), []]);
  expect((await axe.run(proof)).violations).toEqual([]);
});

test("checks the author's claim at once, and scores only a mended strategy", async () => {
  const proof = mount(`<bean-proof claim="|x - y| <= 1" strategy="${strategy('(x - y)/3')}"></bean-proof>`);
  const scores = record(proof, 'bean-score');
  await says(proof, say('proof.strategyStuck', { position: [[0, 2]], to: [[1, 0]], style: 'shown' }));
  await strategyField().fill('');
  await press('proof.prove');
  await says(proof, say('proofPage.strategyMissing'));
  expect(shownText(proof)).not.toContain(PROVED);
  expect(shownText(proof)).not.toContain(say('argument.returns'));
  await strategyField().fill(strategy('(x - y + 1)/3'));
  await press('proof.prove');
  await says(proof, PROVED);
  await shows(proof, say('argument.givenStrategy'));
  expect(scores.map(({ score }) => score)).toEqual([0, 1]);
});

test('a pattern found by the button earns no score, even retyped or resumed', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof game="subtraction(1..3)"></bean-proof>');
  await press('proof.find');
  await says(proof, PROVED);
  await expect.element(claimField()).toHaveValue('x mod 4 = 0');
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

test('shows the rules, and opens on the usual heaps, where one heap is no answer', async () => {
  const proof = mount('<bean-proof game="nim"></bean-proof>');
  const scores = record(proof, 'bean-score');
  await hasHeaps(proof, 'x', 'y', 'z');
  const board = mount('<bean-game game="nim"></bean-game>');
  const rulesOf = (element) => element.shadowRoot.querySelector('[part=description]')?.textContent;
  await expect.poll(() => rulesOf(board)).toContain(rulesOf(proof).trim());
  await type('x = 0');
  await press('proof.prove');
  await says(proof, REFUTED);
  expect(scores).toEqual([{ score: 0, total: 1 }]);

  const resumed = mount('<bean-proof game="nim"></bean-proof>');
  resumed.state = proof.state;
  await says(resumed, REFUTED);
  await hasHeaps(resumed, 'x', 'y', 'z');
  expect(resumed.state).toBe(proof.state);
});

test.each([
  ['heaps="2"', '', ['x', 'y']],
  ['claim="x = 1"', '', ['x']],
  ['claim="x = y"', '', ['x', 'y']],
  ['', '0:x = 0\n', ['x']],
  ['', '2:x xor y = 0\n', ['x', 'y']],
])('the heaps are settled by <bean-proof %s> with the state %j', async (attributes, state, names) => {
  const proof = mount(`<bean-proof game="nim" ${attributes}></bean-proof>`);
  proof.state = state;
  await hasHeaps(proof, ...names);
  expect(proof.state).toBe(state);
  await type('x = 0');
  await hasHeaps(proof, ...names);
});

test('a true starting claim earns its point on Prove, once, and never on load', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof claim="|x - y| <= 1"></bean-proof>');
  await says(proof, PROVED);
  expect(scores).toEqual([]);
  await press('proof.prove');
  await press('proof.prove');
  expect(scores).toEqual([{ score: 1, total: 1 }]);
});

test('a true starting claim earns nothing while its strategy is still to be written', async () => {
  const scores = record(document.body, 'bean-score');
  const proof = mount('<bean-proof claim="|x - y| <= 1" strategy=""></bean-proof>');
  await says(proof, say('proofPage.strategyMissing'));
  await press('proof.prove');
  expect(scores).toEqual([]);
});

test("a strategy's undefined name is mended in the strategy's field", async () => {
  const proof = mount('<bean-proof claim="|x - y| <= 1" strategy=""></bean-proof>');
  const scores = record(proof, 'bean-score');
  await strategyField().fill(strategy('(d + 1)/3'));
  await press('proof.prove');
  await says(proof, 'let d = x - y');
  expect(status(proof)).not.toContain(REFUTED);
  await press('proofPage.mend');
  await says(proof, PROVED);
  await expect.element(claimField()).toHaveValue('|x - y| <= 1');
  await expect.element(strategyField()).toHaveValue(`let d = x - y; ${strategy('(d + 1)/3')}`);
  expect(scores).toEqual([{ score: 1, total: 1 }]);
});

test("a claim's mistake is mended in the claim's field", async () => {
  const proof = mount('<bean-proof game="subtraction(1..3)" strategy=""></bean-proof>');
  await type('x is a multiple of 4');
  await press('proof.prove');
  await press('proofPage.mend');
  await says(proof, PROVED);
  expect(proof.shadowRoot.activeElement).toBe(claimField().element());
  await expect.element(strategyField()).toHaveValue('');
});

test("the Enter that ends an input method's composition does not submit", async () => {
  const proof = mount('<bean-proof></bean-proof>');
  await type('x = y');
  const unsubmitted = proof.state;
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...composing });
    claimField().element().dispatchEvent(enter);
  }
  expect(proof.state).toBe(unsubmitted);
  await userEvent.keyboard('{Enter}');
  await says(proof, REFUTED);
});

test.each([
  ['subtraction(1..3)', 'grundy = x mod 4', PROVED],
  ['subtraction(1..3)', 'grundy = x mod 3', REFUTED],
  ['subtraction(1..3)', 'x = 4k for some k', PROVED],
])('in %s, draws and settles %s', async (game, claim, verdict) => {
  const proof = mount(`<bean-proof game="${game}" claim="${claim}"></bean-proof>`);
  await says(proof, verdict);
  expect(table(proof).highlight).toBe(claim);
});
