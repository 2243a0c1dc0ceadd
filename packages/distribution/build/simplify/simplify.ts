import { walk } from '../squeeze/syntax-tree';
import { inlineConstants, removeAliases, splitObjects } from './constants';
import { sealLibraries } from './libraries';
import { removeParameters } from './parameters';
import { removePatterns, removeUnread } from './properties';
import { applyPass, type Pass } from './script-tree';

const numberVariables: Pass = (tree) => {
  walk(tree.program, (node) => {
    const variable = tree.variableAt(node);
    if (variable) tree.replace(node, () => `${variable.declaration.name}_${variable.declaration.start}`);
  });
};

/** In markup, any run of white space means what one space does, and at the end of a tag it means nothing. */
const trimMarkup: Pass = (tree) => {
  walk(tree.program, (node) => {
    if (node.type !== 'TaggedTemplateExpression') return;
    for (const text of node.quasi.quasis)
      tree.replace(text, () => text.value.raw.replace(/\n\s*(\/?>)?/g, (_, end) => (end ? '>' : ' ')));
  });
};

/** Each makes work for the next. The dictionary is objects within an object. */
const PASSES = [
  numberVariables,
  trimMarkup,
  sealLibraries,
  removeUnread,
  removePatterns,
  removeAliases,
  splitObjects,
  removeAliases,
  splitObjects,
  inlineConstants,
  removeParameters,
];

/** Does what minifiers cannot, since they do not know that nobody else sees a private property. */
export const simplify = (code: string): string => PASSES.reduce(applyPass, code);
