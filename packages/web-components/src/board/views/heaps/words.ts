/* What the heaps view says: how to move, what a move does, and how a game ended. */
import { leftBy, rulesOf, type Component, type Move } from '@bean-game/engine/game';
import {
  heapCount,
  isCuttable,
  isSameComponent,
  keepsPlaces,
  pickingOf,
  pinned,
  type PlayerName,
} from '@bean-game/engine/play';
import { range, total } from '@bean-game/engine/support';
import { message, type Message, type Dictionary } from '@bean-game/messages';
import { unlessRefused } from '../../main-thread';
import type { MoveWords, Setting } from '../board-view';
import { commonPiece, partsOf, type ShownPart } from './layout';

type HeapsMove = Parameters<Dictionary['heaps.move']>[0]['move'];
type HeapName = Extract<HeapsMove, { kind: 'break' }>['heap'];

export function wordsOf(made: Move, setting: Setting): MoveWords {
  const move = describe(made, setting);
  return {
    action: message('heaps.move', { move }),
    inFull: message('heaps.moveInFull', { move }),
    report: (who) => message('heaps.moved', { who, move }),
  };
}

export function promptOf(setting: Setting): Message {
  const { moves } = setting;
  const parts = partsOf(setting);
  const drawn = parts.flatMap(({ heaps, mostDrawn }) =>
    heaps.filter(({ component, slot }) => component.heaps[slot] <= mostDrawn),
  );
  if (drawn.length === 0) return message('heaps.howToType');
  const components = [...new Set(drawn.map(({ component }) => component))];
  if (components.every((component) => pickingOf(moves, component) === 'listing'))
    return message('heaps.howToPick');
  const rows = components.filter((component) => pickingOf(moves, component) === 'breaking');
  if (!rows.some((row) => isCuttable(moves, row)))
    return message('heaps.howToTake', { piece: commonPiece(parts) });
  const takes = (row: Component): boolean => moves.has(row, { total: { most: row.heaps[0] - 1n } });
  return message(
    rows.length < components.length || rows.some(takes) ? 'heaps.howToTakeOrCut' : 'heaps.howToCut',
  );
}

export function endingOf(setting: Setting, who: PlayerName): Message | undefined {
  const { game, moves } = setting;
  const isBare = moves.components.every(
    (component) => total(component.heaps.slice(0, heapCount(component))) === 0n,
  );
  if (!isBare || game.traits.has('coins')) return undefined;
  return message('heaps.tookLast', { who, piece: commonPiece(partsOf(setting)), misere: game.misere });
}

function describe(move: Move, setting: Setting): HeapsMove {
  const { component, left, copies } = move;
  const { traits } = component.summand;
  const [size] = component.heaps;
  if (keepsPlaces(component)) return amountsOf(move, setting);
  if (traits.has('coins'))
    return { kind: 'turn', places: [size, ...leftBy(move).filter((place) => place > 0n)] };
  const taken = size - total(move.results);
  if (traits.has('tuples') || copies || taken < 0n) {
    const parts = left.map((heaps, part) => ({ heaps, copies: copies?.[part] ?? 1n }));
    return { kind: 'replace', from: component.heaps, parts };
  }
  const parts = leftBy(move).filter((part) => part > 0n);
  return { kind: 'break', heap: nameOf(component, 0, partsOf(setting)), size, taken, parts };
}

function amountsOf({ component, results, left }: Move, setting: Setting): HeapsMove {
  const parts = partsOf(setting);
  const count = heapCount(component);
  const changes = range(count).map((slot) => ({
    amount: results[slot] - component.heaps[slot],
    heap: nameOf(component, slot, parts),
  }));
  const taken = changes
    .filter(({ amount }) => amount < 0n)
    .map(({ amount, heap }) => ({ amount: -amount, heap }));
  const put = changes.filter(({ amount }) => amount > 0n);
  // A rule that says `any` may leave more heaps than it picked.
  const inNewHeaps = component.summand.traits.has('any')
    ? total(left[0]) - total(results.slice(0, count))
    : 0n;
  if (inNewHeaps > 0n) put.push({ amount: inNewHeaps, heap: { kind: 'new' } });

  const names = rulesOf(component).heaps;
  const counters = range(component.heaps.length)
    .slice(count)
    .map((slot) => ({ name: labelOf(component, slot, parts) ?? names[slot], value: results[slot] }));
  const twins = (): Move[] => setting.moves.within(component, pinned(results.slice(0, count)), 2);
  const isSettled =
    counters.length === 0 || (taken.length + put.length > 0 && unlessRefused(twins)?.length === 1);
  return { kind: 'amounts', taken, put, counters: isSettled ? [] : counters };
}

function labelOf(component: Component, slot: number, parts: readonly ShownPart[]): string | undefined {
  const numbers = parts.flatMap(({ heaps, counters }) => [...heaps, ...counters]);
  return numbers.find((at) => isSameComponent(at.component, component) && at.slot === slot)?.label;
}

function nameOf(component: Component, slot: number, parts: readonly ShownPart[]): HeapName {
  const label = labelOf(component, slot, parts);
  if (label) return { kind: 'labelled', label };
  const all = parts.flatMap(({ heaps }) => heaps);
  const index = all.findIndex((at) => isSameComponent(at.component, component) && at.slot === slot);
  if (all.length === 1) return { kind: 'only' };
  const layout = parts[component.part]?.layout;
  if (layout === 'stacks') return { kind: slot === 0 ? 'left' : 'right' };
  if (index < 0 || parts.some((part) => part.layout !== 'lines'))
    return { kind: 'sized', size: component.heaps[slot] };
  if (index === 0) return { kind: 'top' };
  if (index === all.length - 1) return { kind: 'bottom' };
  return all.length === 3 ? { kind: 'middle' } : { kind: 'row', number: index + 1 };
}
