/** `throwIfAborted` came with Chrome 100. Look-behind, with which rules are read, came with Safari 16.4. */
function isRecentBrowser(): boolean {
  try {
    new RegExp('(?<=a)');
    return 'throwIfAborted' in AbortSignal.prototype;
  } catch {
    return false;
  }
}

/**
 * Does nothing on a server, when a second copy of the script has come first, or in an old browser, which then goes on
 * showing the element's children.
 */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || !globalThis.customElements || !isRecentBrowser()) return;
  if (!customElements.get(name)) customElements.define(name, element);
}
