import { BeanGameError } from '@bean-game/engine';

/** What Windows-1252 has from 0x80 on, where Latin-1 has control codes. Some versions of Node confuse the two. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** UTF-16 shows itself by its byte-order mark or, in text that is mostly ASCII, by its zero bytes. */
export function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zero = bytes.subarray(0, 64).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Text as editors save it: UTF-8, UTF-16, or what Windows calls ANSI. */
export function decode(bytes: Buffer): string {
  try {
    const wide = wideEncoding(bytes);
    return new TextDecoder(wide ?? 'utf-8', { fatal: !wide }).decode(bytes);
  } catch {
    return bytes
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]);
  }
}

/** The first four bytes of a zip file, an old Office file, a PDF and rich text. */
const DOCUMENT_SIGNATURES = ['504b0304', 'd0cf11e0', '25504446', '7b5c7274'];

/** Word, OpenDocument, PDF and rich text files are not plain text. */
export function refuseDocument(bytes: Buffer, path: string): void {
  if (!DOCUMENT_SIGNATURES.includes(bytes.toString('hex', 0, 4))) return;
  throw new BeanGameError(
    'syntax',
    `${path} is a formatted document. Save it as plain text (.txt), and try again.`,
  );
}
