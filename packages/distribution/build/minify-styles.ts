import { transform } from 'esbuild';

/** Minifies a source file's `css` templates, which esbuild leaves alone. */
export async function minifyStyles(source: string): Promise<string> {
  for (const [template, styles] of source.matchAll(/\bcss`([^`$]*)`/g)) {
    const { code } = await transform(styles, { loader: 'css', minify: true, charset: 'utf8' });
    source = source.replace(template, () => `css\`${code.trim().replace(/([:,]) /g, '$1')}\``);
  }
  return source;
}
