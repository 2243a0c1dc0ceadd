import path from 'node:path';
import { escapeText } from '../src/sheet/parts';
import { SECTIONS, type Page } from './pages';

/** A whole page around its `<main>`. Every address is relative, so the site works from any folder, and from disk. */
export function layout(page: Page, main: string): string {
  const styles = ['site.css', ...(page.styles ?? [])];
  const scripts = ['bean-game.js', ...(page.scripts ?? [])];
  const to = (address: string): string => path.posix.relative(path.posix.dirname(page.file), address);
  const navLink = ([name, address]: [string, string]): string => {
    if (name !== page.section) return `<a href="${to(address)}">${name}</a>`;
    const current = address === page.file ? 'page' : 'true';
    return `<a href="${to(address)}" aria-current="${current}">${name}</a>`;
  };

  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeText(page.title)}</title>
    <meta name="description" content="${escapeText(page.description)}" />
    <link rel="icon" href="${to('icon.svg')}" />
    ${styles.map((file) => `<link rel="stylesheet" href="${to(file)}" />`).join('\n    ')}
    ${scripts.map((file) => `<script src="${to(file)}" defer></script>`).join('\n    ')}
  </head>
  <body>
    <header>
      <a class="brand" href="${to('index.html')}">bean-game</a>
      <nav aria-label="Site">
        ${Object.entries(SECTIONS).map(navLink).join('\n        ')}
      </nav>
    </header>
${main}
    <footer>
      <p>
        bean-game is free software under the MIT licence. All solving happens in your browser, and nothing is
        sent anywhere.
      </p>
    </footer>
  </body>
</html>
`;
}
