/** Of all that the code needs, `throwIfAborted` came last: with Chrome 100 and Safari 15.4. */
function isRecentBrowser(): boolean {
  return 'throwIfAborted' in AbortSignal.prototype;
}

/**
 * Does nothing on a server, when a second copy of the script has come first, or in an old browser, which then goes on
 * showing the element's children.
 */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || !globalThis.customElements || !isRecentBrowser()) return;
  if (!customElements.get(name)) customElements.define(name, element);
}
