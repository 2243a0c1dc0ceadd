import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { arrange } from './arrange';
import { privateNames } from './private-names';
import { rename } from './rename';
import { propertyPlaces } from './symbols';
import { parse } from './syntax-tree';

export interface Sources {
  /** Every file that was bundled. */
  readonly inputs: readonly string[];
  /** The modules whose exports are the public API. */
  readonly entries: readonly string[];
}

/** Rewrites the minified, ASCII script so that it deflates better. docs/script-size.md describes the passes. */
export function squeeze(code: string, { inputs, entries }: Sources): string {
  const isOurs = (file: string): boolean => file.endsWith('.ts');
  const names = privateNames(
    ts.createProgram([...entries, ...inputs.filter(isOurs)], compilerOptions()),
    entries,
  );
  // A library's code uses more names than its types declare.
  for (const library of inputs.filter((file) => !isOurs(file))) {
    for (const name of propertyPlaces(parse(readFileSync(library, 'utf8'), 'module')).keys())
      names.delete(name);
  }
  return rename(arrange(code), names);
}

function compilerOptions(): ts.CompilerOptions {
  const file = fileURLToPath(new URL('../../tsconfig.json', import.meta.url));
  return ts.parseJsonConfigFileContent(
    ts.readConfigFile(file, ts.sys.readFile).config,
    ts.sys,
    path.dirname(file),
  ).options;
}
