import { expect, test } from 'vitest';
import * as library from '../../../dist/index.js';
import { useHost } from './support/host';

const host = useHost();

const QUESTIONS = [
  ['solve', 'wythoff', '10^30 10^20'],
  ['solve', 'kayles', '4 5', { misere: true }],
  ['table', 'x → x − n if n ≤ 3', { size: 30, show: 'grundy' }],
  ['period', 'octal(0.45)'],
  ['prove', 'bean', 'x = y'],
  ['discover', 'subtraction(1, 3, 4)'],
  ['solve', 'x ->', '3'],
];

/** Runs in Node and in the page. It gives plain data, which can leave a page. */
async function answersTo(questions, solver = BeanGame.createSolver()) {
  const answers = [];
  for (const [name, ...given] of questions) {
    try {
      answers.push(await solver[name](...given));
    } catch ({ code, message }) {
      answers.push({ code, message });
    }
  }
  return JSON.parse(JSON.stringify(answers));
}

test.each([
  ['in a worker', undefined],
  ['on the main thread', "worker-src 'none'"],
])("the script gives the library's answers and errors %s", async (_, policy) => {
  const expected = await answersTo(QUESTIONS, library);
  expect(expected.filter((answer) => 'message' in answer)).toMatchObject([{ code: 'syntax' }]);

  const page = await host.open('', { policy });
  expect(await page.evaluate(answersTo, QUESTIONS)).toEqual(expected);
  expect(await page.evaluate(() => seen.workerMessages.length > 0)).toBe(!policy);
});
