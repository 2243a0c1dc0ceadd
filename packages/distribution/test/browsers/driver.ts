import { existsSync } from 'node:fs';
import path from 'node:path';

/** The little that the tests need of a browser. */
export interface Driver {
  visit(address: string): Promise<void>;
  /** Runs a function in the page. It takes nothing with it, and its result comes back as JSON. */
  evaluate<T>(script: () => T): Promise<Awaited<T>>;
  /** Types where the focus is, and presses Enter. */
  enter(text: string): Promise<void>;
  close(): Promise<void>;
}

/** The first of some commands that is on the PATH. */
export function findCommand(names: string[], debianPackages: string): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(
    `These tests need ${names.join(' or ')} on the PATH. On Debian: apt-get install ${debianPackages}`,
  );
}
