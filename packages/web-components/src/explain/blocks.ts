/** Words an explanation, for the element and the command line alike: nothing here needs Lit or a page. */
import type { Outcome } from '@bean-game/engine';
import { formatPosition, type Heaps, type Position } from '@bean-game/engine/game';
import { abs, ascending, max, min } from '@bean-game/engine/support';
import type { Explanation, Mex } from '@bean-game/engine/teach';
import { shownPosition } from '../shared/shown-position';
import { explain as say } from '../words/explain';
import { binaryTable, MOST_LINES, nimSumBlocks } from './columns';

export interface Figure {
  /** The first row and the first column are headings. */
  readonly rows: readonly (readonly (string | bigint)[])[];
  /** Present when the last row is a sum: the column to look at, or 0 for none. */
  readonly marked?: number;
}

/** A sentence, one that speaks of an outcome, or a small table. */
export type Block = string | { readonly outcome: Outcome | null; readonly text: string } | Figure;

const shown = (position: Position): string => shownPosition(formatPosition(position));
const shownHeaps = (heaps: Heaps): string => shown([heaps]) || '0';

export function explanationBlocks(explanation: Explanation): Block[] {
  const { position, outcome, move, mirror } = explanation;
  return [
    { outcome, text: say.verdict(shown(position), outcome) },
    ...workingBlocks(explanation),
    ...(move ? [say.move(shown(move))] : mirror ? [say.mirror(shown(mirror[0]), shown(mirror[1]))] : []),
  ];
}

function workingBlocks({ position: [heaps], outcome, move, working }: Explanation): Block[] {
  const [x, y = x] = heaps;
  const difference = abs(x - y);
  switch (working.tag) {
    case 'columns':
      if (working.modulus > 2)
        return [say.columns(working.modulus), ...binaryTable(say.heap, heaps, working.modulus)];
      return working.counted === 'all'
        ? nimSumBlocks(say.heap, heaps)
        : [
            say.oddSteps,
            ...nimSumBlocks(
              say.heap,
              heaps.filter((_, step) => step % 2 === 0),
            ),
          ];
    case 'misere-nim':
      return heaps.filter((heap) => heap > 1n).length > 1
        ? [say.misereNim, ...nimSumBlocks(say.heap, heaps)]
        : [say.ones(heaps.filter((heap) => heap === 1n).length)];
    case 'remainder':
      return [say.remainder(x, working.modulus, working.losing), ...(move ? [say.take(x - move[0][0])] : [])];
    case 'band':
      return [say.band(difference), ...(move ? [say.toBand(difference, (difference + 1n) / 3n)] : [])];
    case 'golden-pair':
      return [say.goldenPair(difference, shownHeaps(working.pair))];
    case 'golden-ratio':
      return [say.goldenRatio(max(x, y), min(x, y), outcome === 'winning')];
    case 'grundy':
      return [say.grundy, ...grundyBlocks(working.parts)];
    case 'moves':
      return [
        working.moves.length > 0 ? say.rule[outcome] : say.noMove,
        ...[...new Set(working.moves.map((each) => each.outcome))].map((outcome) => {
          const reached = working.moves.filter((each) => each.outcome === outcome);
          return {
            outcome,
            text: say.moves(outcome, reached.map((each) => shown(each.position)).join(', ')),
          };
        }),
        ...(working.more ? [say.more] : []),
      ];
  }
}

/** One part is worked move by move; several are valued, and then added. */
function grundyBlocks(parts: readonly Mex[]): Block[] {
  const [{ moves, value }, other] = parts;
  if (!other) {
    const rows = moves?.map(({ left, value }) => [shownHeaps(left), value]);
    return [...(rows ? [{ rows: [say.moveHead, ...rows] }] : []), say.mex(value)];
  }
  const rows = parts.slice(0, MOST_LINES).map(({ heaps, moves, value }) => {
    const reached = moves && [...new Set(moves.map((each) => each.value))].sort(ascending);
    return [shownHeaps(heaps), `{${reached?.join(', ') ?? '…'}}`, value];
  });
  return [
    say.parts,
    { rows: [say.mexHead, ...rows] },
    ...nimSumBlocks(
      say.value,
      parts.map((part) => part.value),
      parts.map((part) => shownHeaps(part.heaps)),
    ),
  ];
}
