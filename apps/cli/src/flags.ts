import { BeanGameError, type QuestionOptions } from '@bean-game/engine';
import { readCount } from '@bean-game/engine/questions';

/** The flags that go with every question. */
export interface CommonFlags extends QuestionOptions {
  readonly json?: boolean;
}

export const questionOptions = ({ misere, timeout, memory }: CommonFlags): QuestionOptions => ({
  misere,
  timeout,
  memory,
});

/** Reads a flag's whole number, which may be typed in any way that a heap may be. */
export const count =
  (name: string) =>
  (text: string): number =>
    readCount(name, text);

/** Reads a flag's number, which may have a decimal comma. */
export const decimal =
  (name: string) =>
  (text: string): number => {
    const value = Number(text.replace(/^(\d+),(\d\d?)$/, '$1.$2'));
    if (text.trim() !== '' && Number.isFinite(value)) return value;
    throw new BeanGameError('bad-option', `The ${name} must be a number, not "${text}".`);
  };
