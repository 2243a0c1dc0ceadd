/*
 * A constructed style sheet belongs to one document. An element that moves to another, such as an iframe's, loses its
 * sheets and may not take them back, while Lit makes them only for the document that loaded it.
 */
import { adoptStyles, CSSResult, supportsAdoptingStyleSheets, type CSSResultOrNative } from 'lit';

/** Gives a shadow root its styles, in whichever document it now is. */
export function applyStyles(root: ShadowRoot, styles: CSSResultOrNative[]): void {
  const view = root.ownerDocument.defaultView;
  if (!supportsAdoptingStyleSheets) {
    // Lit adds style elements instead, which travel with the root.
    if (!root.querySelector('style')) adoptStyles(root, styles);
  } else if (root.ownerDocument === document) {
    adoptStyles(root, styles);
  } else if (view) {
    const own = styles.filter((style) => style instanceof CSSResult);
    root.adoptedStyleSheets = own.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }
}
