import { message } from '@bean-game/messages';
import { BeanGameError } from '../support/errors';
import { tooManyDigits, withinDigits } from '../support/integers';
import { LIMITS } from '../support/limits';

/** `12`, `1_000`, `1e3`, `2.5e3`, and also `2.5`, so that it can be refused by name. */
export const NUMBER_PATTERN = '\\d+(?:_\\d+)*(?:\\.\\d+)?(?:[eE]\\+?\\d+)?';

export function parseNumber(text: string): bigint {
  const [mantissa, exponent = '0'] = text.replaceAll('_', '').split(/e/i);
  const [whole, fraction = ''] = mantissa.split('.');
  const zeros = Number(exponent) - fraction.length;
  // Much of the world writes one thousand as 1.000, so only a single zero may be dropped.
  if (zeros < 0 && fraction !== '0') {
    const cure = fraction.length === 3 ? message('cure.thousands', { digits: whole + fraction }) : undefined;
    throw new BeanGameError('syntax', message('notation.notWhole', { written: text, cure }));
  }
  const digits = (zeros < 0 ? whole : whole + fraction).replace(/^0+/, '');
  if (digits === '') return 0n;
  if (digits.length + zeros > LIMITS.digits) throw tooManyDigits();
  return withinDigits(BigInt(digits) * 10n ** BigInt(Math.max(zeros, 0)));
}
