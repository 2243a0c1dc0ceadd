// The analyzer's own types leave out its two exports.
import type { InitializeParams, Plugin } from '@custom-elements-manifest/analyzer';
import type { Package } from 'custom-elements-manifest';

declare module '@custom-elements-manifest/analyzer' {
  /** The version of TypeScript whose syntax trees it can read. */
  export const ts: InitializeParams['ts'];
  export function create(options: { modules: unknown[]; plugins: Plugin[] }): Package;
}
