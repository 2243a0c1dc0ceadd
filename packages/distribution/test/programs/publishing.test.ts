// Needs Debian's php-cli and python3-markdown, and the files of its wordpress package.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';
import { testExamples } from '../support/examples';
import { useHost } from '../support/host';

const WORDPRESS_DIR = process.env.WORDPRESS_DIR ?? '/usr/share/wordpress';
const FILTERS = fileURLToPath(new URL('wordpress.php', import.meta.url));

const host = useHost();

const wordpress = (input: string): string =>
  execFileSync('php', [FILTERS, WORDPRESS_DIR], { input, encoding: 'utf8' });

describe("WordPress's classic editor", () => testExamples(host, wordpress));

describe("WordPress's Custom HTML block", () =>
  testExamples(host, (post) => wordpress(`<!-- wp:html -->\n${post}\n<!-- /wp:html -->`)));

describe('Python-Markdown', () =>
  testExamples(host, (input) =>
    execFileSync('markdown_py', ['-x', 'extra', '-x', 'smarty'], { input, encoding: 'utf8' }),
  ));
