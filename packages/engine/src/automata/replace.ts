/* Rewrites terms, to bring them within the logic: with p in place of 2^n, x - 2^n is linear. */
import {
  add,
  alone,
  apply,
  choose,
  constant,
  join,
  not,
  scale,
  test,
  type Atom,
  type Condition,
  type LinearTerm,
} from '../terms/terms';

/** What takes an atom's place, or `undefined` to look inside it. */
type Replacement = (atom: Atom) => LinearTerm | undefined;

export function replaceAtoms(sum: LinearTerm, replacement: Replacement): LinearTerm {
  const inside = (atom: Atom): LinearTerm => {
    if (atom.op === 'variable') return alone(atom);
    const args = atom.args.map((arg) => replaceAtoms(arg, replacement));
    if (atom.op !== 'if') return apply(atom.op, args);
    return choose(replaceAtomsIn(atom.test, replacement), args[0], args[1]);
  };
  const terms = sum.terms.map(({ factor, atom }) => scale(replacement(atom) ?? inside(atom), factor));
  return add([constant(sum.constant), ...terms]);
}

export function replaceAtomsIn(condition: Condition, replacement: Replacement): Condition {
  if ('sum' in condition) return test(condition.op, replaceAtoms(condition.sum, replacement));
  if (condition.op === 'not') return not(replaceAtomsIn(condition.part, replacement));
  return join(
    condition.op,
    condition.parts.map((part) => replaceAtomsIn(part, replacement)),
  );
}
