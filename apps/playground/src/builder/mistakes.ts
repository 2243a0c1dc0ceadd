/** Whether a preview shows a mistake of the author's, rather than one in a claim that was typed to try it out. */
function isBroken(preview?: HTMLElement & { state?: string }): boolean {
  const error = preview?.shadowRoot?.querySelector('[part="error"]');
  return Boolean(error && (error.role === 'alert' || !preview?.state));
}

/** A warning about the items that a reader would find broken, given the preview of each item in order. */
export function mistakesWarning(previews: readonly (HTMLElement | undefined)[]): string | undefined {
  const numbers = previews.flatMap((preview, index) => (isBroken(preview) ? `${index + 1}` : []));
  if (numbers.length === 0) return undefined;
  const list = new Intl.ListFormat('en-GB').format(numbers);
  const subject = numbers.length > 1 ? `Items ${list} have mistakes` : `Item ${list} has a mistake`;
  return `${subject}, shown in the preview above. Readers would see the same error.`;
}
