/* Text for LaTeX with no packages, which knows ASCII, Greek letters in formulas, and accents as commands. */

const GREEK_NAMES =
  'alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi o pi rho varsigma sigma tau upsilon varphi chi psi omega';
/** In Unicode's order. One letter is a capital that looks like a Latin one, and so has no command. */
const GREEK_CAPITAL_NAMES =
  'A B Gamma Delta E Z H Theta I K Lambda M N Xi O Pi P - Sigma T Upsilon Phi X Psi Omega';

function greek(first: string, names: string): [string, string][] {
  return names
    .split(' ')
    .map((name, i) => [String.fromCharCode(first.charCodeAt(0) + i), name.length > 1 ? `$\\${name}$` : name]);
}

const LETTERS = new Map([
  ...greek('α', GREEK_NAMES),
  ...greek('Α', GREEK_CAPITAL_NAMES),
  ...Object.entries({
    ß: 'ss',
    æ: 'ae',
    Æ: 'AE',
    œ: 'oe',
    Œ: 'OE',
    ø: 'o',
    Ø: 'O',
    ł: 'l',
    Ł: 'L',
    ı: 'i',
  }).map(([letter, command]) => [letter, `\\${command}{}`] as const),
  ['_', '\\_'],
  ['\\', '\\textbackslash{}'],
]);

const ACCENTS = new Map([
  ['\u0300', '`'],
  ['\u0301', "'"],
  ['\u0302', '^'],
  ['\u0303', '~'],
  ['\u0304', '='],
  ['\u0306', 'u'],
  ['\u0307', '.'],
  ['\u0308', '"'],
  ['\u030a', 'r'],
  ['\u030b', 'H'],
  ['\u030c', 'v'],
  ['\u0323', 'd'],
  ['\u0327', 'c'],
]);

/** `undefined` for a letter that LaTeX cannot set. An accent that it does not have is left off. */
function latexLetter(letter: string): string | undefined {
  const [base, ...marks] = letter.normalize('NFD');
  const plain = LETTERS.get(base) ?? (/^[ -~]$/.test(base) ? base : undefined);
  if (plain === undefined || plain.startsWith('$')) return plain;
  return marks.reduce((text, mark) => (ACCENTS.has(mark) ? `\\${ACCENTS.get(mark)}{${text}}` : text), plain);
}

/** `undefined` if the text is in a script, such as Cyrillic, that needs packages and fonts. */
export function latexText(text: string): string | undefined {
  const letters = [...text].map(latexLetter);
  return letters.includes(undefined) ? undefined : letters.join('');
}
