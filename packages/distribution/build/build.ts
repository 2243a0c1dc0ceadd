// Builds the root's dist/, which is the installable package. With --quick, only what runs, and no declarations.
import { mkdir, rm } from 'node:fs/promises';
import { bundleCommandLine, bundleModules, bundleScript, DIST } from './bundles';

const quick = process.argv.includes('--quick');
if (!quick) await rm(DIST, { recursive: true, force: true });
await mkdir(DIST, { recursive: true });
await Promise.all([bundleModules(), bundleScript(), bundleCommandLine()]);
if (!quick) await (await import('./declarations')).bundleDeclarations();
if (!quick) await (await import('./manifest')).writeManifest();
