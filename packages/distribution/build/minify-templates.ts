import { transform } from 'esbuild';

/** Minifies a source file's `css` templates, and drops the indentation in its `html` ones. esbuild leaves both alone. */
export async function minifyTemplates(source: string): Promise<string> {
  if (!source.includes("from 'lit'")) return source;
  for (const [template, styles] of source.matchAll(/\bcss`([^`$]*)`/g)) {
    const { code } = await transform(styles, { loader: 'css', minify: true, charset: 'utf8' });
    source = source.replace(template, () => `css\`${code.trim().replace(/([:,]) /g, '$1')}\``);
  }
  return source.replace(/\n[ \t]+/g, '\n');
}
