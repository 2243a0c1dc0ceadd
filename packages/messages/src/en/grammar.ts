/* English numbers, plurals and lists. */

// Intl's objects take milliseconds to make, so each waits until a sentence needs it.
let pluralRules: Intl.PluralRules | undefined;

/** `1,000`. */
export const grouped = (count: number | bigint): string => count.toLocaleString('en');

/** `1 heap`, `1,000 heaps`. */
export function counted(count: number | bigint, one: string, other: string): string {
  pluralRules ??= new Intl.PluralRules('en');
  return `${grouped(count)} ${pluralRules.select(Number(count)) === 'one' ? one : other}`;
}

/** `a, b or c`. British English puts no comma before the last item. */
export function oneOf(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
}

/** Whole sentences one after another, leaving out any that are absent. */
export function sentences(...all: readonly (string | undefined)[]): string {
  return all.filter((sentence) => sentence !== undefined).join(' ');
}
