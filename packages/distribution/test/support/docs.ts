import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './script';

export interface Source {
  /** Its path from the repository's root. */
  readonly name: string;
  readonly text: string;
}

const read = (name: string): Source => ({ name, text: readFileSync(path.join(ROOT, name), 'utf8') });

export const filesIn = (folder: string, extension: string): Source[] =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension))
    .map((name) => read(`${folder}/${name}`));

export const pages = [read('README.md'), ...filesIn('docs', '.md')];

/** The fenced blocks of the README and docs/ that are in a language. */
export const blocks = (language: string, isExample = /./): { title: string; code: string }[] =>
  pages.flatMap(({ name, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))]
      .filter(([, code]) => isExample.test(code))
      .map(([, code], index) => ({ title: `${name}, example ${index + 1}`, code })),
  );
