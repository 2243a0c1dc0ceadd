/* Conditions as text that a person would write. */

/** Whether each value of a number that was met is in a set. The others may go either way. */
export type Membership = ReadonlyMap<number, boolean>;

const LONGEST_PERIOD = 256;

export function anyOf(...parts: string[]): string {
  return parts.includes('true') ? 'true' : parts.filter((part) => part !== 'false').join(' or ') || 'false';
}

export function allOf(...parts: string[]): string {
  const kept = parts.filter((part) => part !== 'true');
  const hasBareOr = (part: string): boolean => {
    let depth = 0;
    return (part.match(/[()]| or /g) ?? []).some((mark) =>
      mark === ' or ' ? depth === 0 : void (depth += mark === '(' ? 1 : -1),
    );
  };
  if (kept.includes('false')) return 'false';
  return (
    kept.map((part) => (kept.length > 1 && hasBareOr(part) ? `(${part})` : part)).join(' and ') || 'true'
  );
}

export function shortest(texts: readonly (string | undefined)[]): string | undefined {
  return texts.reduce(
    (best, text) => (text && !(best && best.length <= text.length) ? text : best),
    undefined,
  );
}

/** `x - y = 1` reads better as `x = y + 1`, and a nim-sum of two that is 0 as an equation. */
function compared(subject: string, sign: string, value: number): string {
  const [, left, right] = /^([\w +]+) - (\w+)$/.exec(subject) ?? [];
  if (!left) {
    const plain = `${subject} ${sign} ${value}`;
    return plain.replace(/^\(([^()]*)\) xor \(([^()]*)\) = 0$/, '$1 = $2');
  }
  if (sign === (value < 0 ? '<=' : '>=') && Math.abs(value) === 1) return `${left} ${sign[0]} ${right}`;
  return `${left} ${sign} ${right}${value ? ` ${value < 0 ? '-' : '+'} ${Math.abs(value)}` : ''}`;
}

/** Says that a number is in a set: by a bound, or by listing the members or the rest. */
export function listed(subject: string, membership: Membership): string {
  const values = [...membership.keys()].sort((a, b) => a - b);
  const [members, others] = [true, false].map((is) => values.filter((value) => membership.get(value) === is));
  if (members.length === 0 || others.length === 0) return String(others.length === 0);
  if (members.length === 1) return compared(subject, '=', members[0]);
  if (members[0] > others[others.length - 1]) return compared(subject, '>=', members[0]);
  if (others[0] > members[members.length - 1]) return compared(subject, '<=', members[members.length - 1]);
  if (others.length === 1) return compared(subject, '!=', others[0]);
  const isRest = others.length + 1 < members.length;
  const list = isRest ? others : members;
  const items = list.map((value, i) => {
    const follows = (back: number): boolean => list[i - back] === value - back;
    const goesOn = follows(-1);
    if (follows(1) && goesOn) return '';
    return `${follows(2) ? '..' : i ? ', ' : ''}${value}`;
  });
  return `${subject} ${isRest ? 'not ' : ''}in {${items.join('')}}`;
}

/**
 * Says that a number without bound is in a set, as remainders with a few exceptions. To be believed, the period
 * must show twice over in the outer half of the values met.
 */
export function periodic(subject: string, membership: Membership): string | undefined {
  const inwards = [...membership].sort(([a], [b]) => Math.abs(b) - Math.abs(a));
  const reach = Math.abs(inwards[0][0]);
  for (let period = 1; period <= Math.min(inwards.length / 4, LONGEST_PERIOD); period++) {
    const remainders = new Map<number, boolean>();
    const remainder = (value: number): number => ((value % period) + period) % period;
    const fits = inwards.every(([value, is]) => {
      if (!remainders.has(remainder(value))) remainders.set(remainder(value), is);
      return remainders.get(remainder(value)) === is || 2 * Math.abs(value) < reach;
    });
    if (!fits) continue;
    if (period === 1) return listed(subject, membership);
    const among = (usual: boolean): string =>
      listed(subject, new Map(inwards.filter(([value]) => remainders.get(remainder(value)) === usual)));
    const needsBrackets = subject.includes(' ') && !/^(\||min\(|max\()/.test(subject);
    const usually = listed(`${needsBrackets ? `(${subject})` : subject} mod ${period}`, remainders);
    // An exception is told apart from every other value, so that it can stand alone after "or".
    const extra = inwards.filter(([value, is]) => !is || !remainders.get(remainder(value)));
    return anyOf(allOf(usually, among(true)), listed(subject, new Map(extra)));
  }
  return undefined;
}
