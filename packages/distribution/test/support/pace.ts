import type { BrowserContext } from 'playwright';

/** Sets `--bean-pace` in every page and frame of a context, by a kind of style sheet that no security policy refuses. */
export async function setPace(context: BrowserContext, pace: number): Promise<void> {
  await context.addInitScript((pace) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root { --bean-pace: ${pace} }`);
    document.adoptedStyleSheets.push(sheet);
  }, pace);
}
