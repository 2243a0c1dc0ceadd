import { html, type TemplateResult } from 'lit';

const NOTICE_MS = 2500;

/** Where there is no clipboard, as on a site served over http, the text is shown ready to be copied by hand. */
export function copyButton(label: string, text: () => string, style: 'primary' | '' = ''): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const button = event.currentTarget as HTMLElement;
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      prompt('Copy this:', text());
      return;
    }
    button.classList.add('copied');
    setTimeout(() => button.classList.remove('copied'), NOTICE_MS);
  };
  return html`<button class="copy ${style}" aria-live="polite" @click=${copy}>
    <span>${label}</span><span>Copied</span>
  </button>`;
}
