import { board } from './board';
import { catalogue } from './catalogue';
import { common } from './common';
import { explain } from './explain';
import { forms } from './forms';
import { notation } from './notation';
import { option } from './option';
import { patterns } from './patterns';
import { position } from './position';
import { proof } from './proof';
import { quiz } from './quiz';
import { solve } from './solve';
import { syntax } from './syntax';
import { table } from './table';
import { worker } from './worker';

/** English, which sets the ids and the values that every language has. */
export const en = {
  ...board,
  ...catalogue,
  ...common,
  ...explain,
  ...forms,
  ...notation,
  ...option,
  ...patterns,
  ...position,
  ...proof,
  ...quiz,
  ...solve,
  ...syntax,
  ...table,
  ...worker,
};
