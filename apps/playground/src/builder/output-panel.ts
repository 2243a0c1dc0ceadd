import { html, nothing, render, type TemplateResult } from 'lit';
import { writeLink } from '../links/link';
import { fileName, offlineFile, scormPackage } from '../outputs/files';
import { hostingAdvice } from '../outputs/hosting';
import { htmlSnippet, iframeSnippet, sheetAddress } from '../outputs/snippets';
import { copyButton } from '../shared/copy-button';
import { fieldView, warningView } from '../shared/fields';
import { isFigure, isScored, type Sheet } from '../sheet/sheet';

type Hosted = 'script' | 'site';
type Download = 'file' | 'package';

const HOSTED = {
  script: { label: 'Where will bean-game.js be hosted?', here: 'bean-game.js' },
  site: { label: 'Where is this playground hosted?', here: '.' },
};
const DOWNLOADS = {
  file: { make: offlineFile, ending: '.html', type: 'text/html' },
  package: { make: scormPackage, ending: '-scorm.zip', type: 'application/zip' },
};
const BLOB_LIFE_MS = 60_000;

/** The four ways to take a sheet away. */
export class OutputPanel {
  // These are the author's own and stay out of the link, so that no shared link can put its script in a snippet.
  private readonly addresses = { script: remembered('script'), site: remembered('site') };
  private failed?: Download;
  private sheet: Sheet = { title: '', items: [] };
  private height = 0;
  private mistakes?: string;

  constructor(private readonly container: HTMLElement) {}

  show(sheet: Sheet, height: number, mistakes?: string): void {
    this.sheet = sheet;
    this.height = height;
    this.mistakes = mistakes;
    this.draw();
  }

  private draw(): void {
    const { sheet } = this;
    const view = html`
      <section class="card stack" aria-labelledby="snippet-title">
        <h3 id="snippet-title">HTML snippet</h3>
        <p>For a blog, slides or any page that allows scripts. It takes on the page’s font and colours.</p>
        ${this.snippetView('script', 'HTML snippet', (address) => [
          htmlSnippet(sheet, address),
          html`<a class="button" href="bean-game.js" download>Download bean-game.js</a>`,
        ])}
      </section>
      <section class="card stack" aria-labelledby="iframe-title">
        <h3 id="iframe-title">Iframe</h3>
        <p>
          For Canvas, Moodle, Notion and other editors that strip scripts. The sheet is all in the address.
        </p>
        ${this.snippetView('site', 'Iframe snippet', (address) => [
          iframeSnippet(sheet, address, this.height),
          html`${copyButton('Copy its address', () => sheetAddress(sheet, address))}
            <a class="button" href="sheet.html${writeLink(sheet)}" target="_blank">Try it</a>`,
        ])}
      </section>
      <section class="card stack" aria-labelledby="file-title">
        <h3 id="file-title">One HTML file</h3>
        <p>
          Everything is inside, so it needs no server and works offline. Send it, or put it in a shared
          folder.
        </p>
        ${this.downloadView('file', 'Download the HTML file')}
      </section>
      <section class="card stack" aria-labelledby="package-title">
        <h3 id="package-title">SCORM 1.2 package</h3>
        <p>Upload it to a course platform. Students can stop and resume. It reports ${reportOf(sheet)}.</p>
        ${this.downloadView('package', 'Download the SCORM zip')}
      </section>
    `;
    render(view, this.container);
  }

  private snippetView(
    what: Hosted,
    label: string,
    make: (address: string) => [string, TemplateResult],
  ): TemplateResult {
    const address = this.addresses[what].trim();
    const advice = hostingAdvice(address, what);
    const [snippet, extras] = advice?.unusable ? [] : make(address);
    const setAddress = (value: string): void => {
      this.addresses[what] = value;
      remember(what, value);
      this.draw();
    };
    return html`${fieldView(`${what}-address`, HOSTED[what], this.addresses[what], setAddress)}
    ${warningView(advice?.message)} ${warningView(this.mistakes)}
    ${
      snippet
        ? html`<textarea
              class="snippet"
              aria-label=${label}
              readonly
              rows="5"
              .value=${snippet}
              @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
            ></textarea>
            <div class="row">${copyButton('Copy the snippet', () => snippet, 'primary')} ${extras}</div>`
        : nothing
    }`;
  }

  private downloadView(what: Download, label: string): TemplateResult {
    const failure = 'The playground’s own files could not be fetched. Check your connection, and try again.';
    return html`${warningView(this.mistakes)}
      <div><button class="primary" @click=${() => this.download(what)}>${label}</button></div>
      ${warningView(this.failed === what ? failure : undefined)}`;
  }

  private async download(what: Download): Promise<void> {
    const { make, ending, type } = DOWNLOADS[what];
    const content = await make(this.sheet, load).catch(() => undefined);
    this.failed = content ? undefined : what;
    this.draw();
    if (!content) return;
    const href = URL.createObjectURL(new Blob([content], { type }));
    const link = document.createElement('a');
    link.href = href;
    link.download = fileName(this.sheet) + ending;
    link.click();
    setTimeout(() => URL.revokeObjectURL(href), BLOB_LIFE_MS);
  }
}

function reportOf({ items }: Sheet): string {
  const { length } = items
    .filter(isFigure)
    .filter(({ tag, attributes }) => isScored(tag, (name) => attributes[name]));
  if (length === 0) return 'completion only, since nothing here is scored';
  if (length === 1) return 'completion and a score out of 100';
  return `completion and a score out of 100, shared equally by the ${length} scored items`;
}

async function load(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing.`);
  return response.text();
}

function remembered(what: Hosted): string {
  const here = new URL(HOSTED[what].here, location.href).href;
  try {
    return localStorage.getItem(`bean-game ${what} address`) || here;
  } catch {
    return here;
  }
}

function remember(what: Hosted, address: string): void {
  try {
    localStorage.setItem(`bean-game ${what} address`, address);
  } catch {
    // Without storage the author types it again next time.
  }
}
