/** Safari ends a composition before it reports the key that did so, and marks that key only by this code. */
const INPUT_METHOD_KEY_CODE = 229;

const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;

/** Windows reports AltGr, with which many keyboards type `|` and `{`, as Ctrl and Alt. */
const isShortcut = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');

/** An input method uses Enter, Escape and the arrows to choose a word, so no control may act on them. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (isComposing(event)) event.stopPropagation();
}

/** Slide shows and documentation themes act on arrows, letters and "/" anywhere in the page. */
function keepFromPage(event: KeyboardEvent): void {
  const isForPage = event.key === 'Tab' || event.key === 'Escape' || isShortcut(event);
  if (!isForPage) event.stopPropagation();
}

/** Decides who hears the keys that are pressed in an element. */
export function guardKeys(root: ShadowRoot): void {
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, leaveToInputMethod as EventListener, { capture: true });
    root.addEventListener(type, keepFromPage as EventListener);
  }
}
