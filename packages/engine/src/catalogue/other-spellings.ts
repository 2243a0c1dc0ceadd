/* Games as CGSuite, the published tables and plain English name them. */
import { blank } from '../notation/source';

const TAKE = /^take\s+(?=\d)/i;
const TAKE_AND_BREAK = /^(game\.heap\.)?take\s*and\s*break\s*(?=\()/i;
const CGSUITE_PACKAGE = /^game\.heap\.(\w+)/i;
/** The raised point of `·07` arrives as a product sign. */
const BARE_CODE = /^[04]?[.*][\da-f[\]]+$/i;

/**
 * The catalogue's name for a game that is spelt another way, and the length of what stands for that name. `typed` is
 * the text before its typography was made plain.
 */
export function otherSpelling(written: string, typed: string): { name: string; length: number } | undefined {
  const codeFamily = (code: string): string => (/[89a-f]/i.test(code) ? 'hexadecimal' : 'octal');
  // With a real star, *7 is a nimber.
  if (BARE_CODE.test(written) && !/[*∗＊]/.test(typed)) return { name: codeFamily(written), length: 0 };
  const take = TAKE.exec(written);
  if (take) return { name: 'subtraction', length: take[0].length };
  const family = TAKE_AND_BREAK.exec(written);
  if (family) return { name: codeFamily(written.slice(family[0].length)), length: family[0].length };
  const inPackage = CGSUITE_PACKAGE.exec(written);
  return inPackage ? { name: inPackage[1], length: inPackage[0].length } : undefined;
}

/** `take 1 to 3 or 5` as `take 1 .. 3 ,  5`, and `octal("0.07")` without its quotes. No offset moves. */
export function withPlainParameters(written: string): string {
  if (!TAKE.test(written)) return written.replace(/(\(\s*)(["'])(.*)\2(?=\s*\)$)/, '$1 $3 ');
  return written
    .replace(/\bto\b/gi, '..')
    .replace(/(,\s*)(or)\b/gi, (_, comma, or) => comma + blank(or))
    .replace(/\bor\b/gi, ', ');
}
