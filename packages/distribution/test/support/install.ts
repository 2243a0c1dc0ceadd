import { execFile } from 'node:child_process';
import { cp, mkdir, realpath, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './script';

const CONSUMER = fileURLToPath(new URL('../consumer', import.meta.url));
const OUR_MODULES = fileURLToPath(new URL('../../node_modules', import.meta.url));
const NOT_SOURCE = ['.git', '.turbo', 'dist', 'node_modules'];

/** A stranger's shell: none of what npm, pnpm, git and vitest tell their children, but the same registry. */
const STRANGER = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_|pnpm_|git_|vitest|bean_game_|node_path$|node_env$)/i.test(name) ||
      /registry|cache|proxy|cafile|userconfig/i.test(name),
  ),
);

/** Gives a command's stdout. It fails, with all the output, unless the command ends by itself with status 0. */
export async function run(cwd: string, [command, ...args]: string[], env = {}): Promise<string> {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  const options = { cwd, shell, env: { ...STRANGER, ...env }, timeout: 600_000 };
  try {
    return (await promisify(execFile)(command, args, options)).stdout;
  } catch (error) {
    throw new Error(`${error}\n${(error as { stdout?: string }).stdout}`, { cause: error });
  }
}

/** Packs the checkout's dist/ as it is: other tests are reading it, so `prepare` is told not to build. */
export async function packTarball(folder: string): Promise<string> {
  const name = await run(ROOT, ['npm', 'pack', '--silent', '--pack-destination', folder], {
    BEAN_GAME_IN_PNPM: '1',
  });
  return path.join(folder, name.trim());
}

/** Commits the working tree's sources to a new repository, and gives its git URL. */
export async function makeRepository(folder: string): Promise<string> {
  const repository = path.join(folder, 'repository');
  await cp(ROOT, repository, {
    recursive: true,
    filter: (file) => !NOT_SOURCE.includes(path.basename(path.relative(ROOT, file))),
  });
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = ['git', ...settings.flatMap((setting) => ['-c', setting])];
  for (const step of [['init'], ['add', '.'], ['commit', '--quiet', '-m', 'Sources']])
    await run(repository, [...git, ...step]);
  return `git+${pathToFileURL(repository).href}`;
}

/** Makes a project of the files in test/consumer, and installs the package in it. React is lent from here. */
export async function installInto(project: string, source: string): Promise<void> {
  await cp(CONSUMER, project, { recursive: true });
  await writeFile(path.join(project, 'package.json'), '{ "private": true, "type": "module" }');
  const quick = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };
  await run(project, ['npm', 'install', source], quick);
  await mkdir(path.join(project, 'node_modules/@types'), { recursive: true });
  for (const name of ['react', 'react-dom', '@types/react', '@types/react-dom'])
    await symlink(
      await realpath(path.join(OUR_MODULES, name)),
      path.join(project, 'node_modules', name),
      'junction',
    );
}
