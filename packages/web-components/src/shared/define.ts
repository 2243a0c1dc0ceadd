/** Does nothing on a server, or when a second copy of the script has come first. */
export function define(name: string, element: CustomElementConstructor): void {
  if (typeof document !== 'undefined' && globalThis.customElements && !customElements.get(name)) {
    customElements.define(name, element);
  }
}
