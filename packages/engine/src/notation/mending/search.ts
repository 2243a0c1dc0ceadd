/*
 * Finds a pattern only where certain text comes just before it, or does not. A look-behind would say the same, but
 * Safari has none before 16.4.
 *
 *   { after: /<=\s+/, find: /\d+/ }    in "2 <= n <= 15", finds 15
 */

export interface Search {
  readonly after?: RegExp;
  readonly notAfter?: RegExp;
  /** It must need at least one character, if only to look ahead at. */
  readonly find: RegExp;
}

/** A function that gives the matches in a text, from left to right and in either case. They do not overlap. */
export function finder({ after, notAfter, find }: Search): (text: string) => RegExpExecArray[] {
  const here = new RegExp(find.source, 'iuy');
  const required = after && beforeLastCharacter(after);
  const forbidden = notAfter && beforeLastCharacter(notAfter);
  return (text) => {
    const matches: RegExpExecArray[] = [];
    let end = 0;
    for (const { 0: character, index } of text.matchAll(/[^]/gu)) {
      if (index < end) continue;
      // With the match's first character in view, `\bif\b` is not found before the end of "iff".
      const soFar = text.slice(0, index) + character;
      if ((required && !required.test(soFar)) || forbidden?.test(soFar)) continue;
      here.lastIndex = index;
      const match = here.exec(text);
      if (!match) continue;
      matches.push(match);
      end = here.lastIndex;
    }
    return matches;
  };
}

function beforeLastCharacter({ source }: RegExp): RegExp {
  return new RegExp(`(?:${source})[^]$`, 'iu');
}
