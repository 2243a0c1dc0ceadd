import { transform, type Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';

/** Minifies the elements' `css` templates, and drops the indentation in their `html` ones. esbuild leaves both alone. */
export const minifyTemplates: Plugin = {
  name: 'minify-templates',
  setup(build) {
    build.onLoad({ filter: /web-components[\\/]src[\\/].*\.ts$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [template, styles] of contents.matchAll(/\bcss`([^`$]*)`/g)) {
        const { code } = await transform(styles, { loader: 'css', minify: true, charset: 'utf8' });
        contents = contents.replace(template, () => `css\`${code.trim()}\``);
      }
      return { contents: contents.replace(/\n[ \t]+/g, '\n'), loader: 'ts' };
    });
  },
};
