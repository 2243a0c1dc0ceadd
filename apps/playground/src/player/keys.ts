/*
 * The key that ties a saved mark to its item: a checksum of the item's tag and attributes, and those of the board that
 * it follows. Version 1 covered every attribute, and version 2 leaves out those that change only the look:
 *
 *   <bean-game game="nim" piece="coin">     version 1: game, piece     version 2: game
 *
 * So a key of either version stands for the same question, and one reader serves both.
 */
import { checksum } from '../links/checksum';

const LOOKS = ['piece', 'letters', 'labels', 'description', 'view', 'lang'];
const VERSION_1_PIECES = ['bean', 'coin', 'pin'];

export const keyOf = (element: Element): string => keyWithout(LOOKS, element);

export const version1KeyOf = (element: Element): string => keyWithout([], element);

/** The version 1 keys that the item had if its author has since added looks, or changed its pieces. */
export function earlierKeysOf(element: Element): string[] {
  const looks = LOOKS.filter((name) => withBoard(element).some((each) => each.hasAttribute(name)));
  let subsets: string[][] = [[]];
  for (const name of looks) subsets = subsets.flatMap((subset) => [subset, [...subset, name]]);
  const pieces = [undefined, ...VERSION_1_PIECES];
  return subsets.flatMap((subset) => pieces.map((piece) => keyWithout(subset, element, piece)));
}

/** Ids are always left out, since they change with any edit to the sheet. */
function keyWithout(looks: readonly string[], element: Element, piece?: string): string {
  const describe = (each: Element): unknown[] => {
    const values = new Map(Array.from(each.attributes, ({ name, value }) => [name, value]));
    for (const name of ['id', 'for', ...looks]) values.delete(name);
    if (piece && each.localName === 'bean-game') values.set('piece', piece);
    const names = [...values.keys()].sort();
    return [each.localName, ...names.map((name) => [name, values.get(name)])];
  };
  return checksum(JSON.stringify(withBoard(element).map(describe)));
}

/** A follower asks about its board's game. */
function withBoard(element: Element): Element[] {
  const board = document.getElementById(element.getAttribute('for') ?? '');
  return board ? [element, board] : [element];
}
