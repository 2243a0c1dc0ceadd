/* Options that cannot be used. `given` is what the user gave, where that can be shown. */
import { quote } from '../format';
import { counted, oneOf } from './grammar';

interface Given {
  readonly given?: string;
}

const notGiven = (given?: string): string => (given === undefined ? '' : `, not ${quote(given)}`);

export const option = {
  'option.mustBe': ({ name, wanted, given }: Given & { name: string; wanted: string }) =>
    `The ${name} must be ${wanted}${notGiven(given)}.`,
  'option.mustBeWhole': ({ name, least, given }: Given & { name: string; least: number }) =>
    `The ${name} must be a whole number from ${least} up${notGiven(given)}.`,
  'option.mustBeOneOf': ({ name, words, given }: Given & { name: string; words: readonly string[] }) =>
    `The ${name} must be ${oneOf(words)}${notGiven(given)}.`,
  'option.badTimeout': ({ given }: Given) =>
    `The timeout must be a number of seconds above 0${notGiven(given)}.`,
  'option.badMemory': ({ most, given }: Given & { most: number }) =>
    `The memory limit must be from 1 to ${most} MiB${notGiven(given)}.`,
  'option.badMisere': ({ given }: Given) => `The option misere must be true or false${notGiven(given)}.`,
  'option.heapsName': () => 'number of heaps',
  'option.wrongHeaps': ({ heaps, wanted }: { heaps: number; wanted: number }) =>
    `This game has ${counted(heaps, 'heap', 'heaps')}, not ${wanted}.`,
};
