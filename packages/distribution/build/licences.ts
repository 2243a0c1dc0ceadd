import type { Metafile } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The folder of the library that a file belongs to, such as `…/node_modules/@lit/task`. */
const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A comment that credits every library with code in a bundle. It is read from the bundle, so it cannot fall behind. */
export function licenceNotice({ outputs }: Metafile): string {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => LIBRARY_FOLDER.exec(file)?.[0] ?? []);
  const credits = [...new Set(folders)].map(creditOf).sort();
  return ['/*! bean-game (MIT), with:', ...credits.map((credit) => ` * ${credit}`), ' */'].join('\n');
}

function creditOf(folder: string): string {
  const read = (file: string): string => readFileSync(path.join(folder, file), 'utf8');
  const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
  const licenceFile = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licenceFile) throw new Error(`${name} has no licence file, so the script cannot credit it.`);
  const copyrights = read(licenceFile).match(/Copyright .*\d{4}.*/g) ?? [];
  return `${name} (${license}) ${copyrights.join('; ')}`.trim();
}
