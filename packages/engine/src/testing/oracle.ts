/**
 * Independent truth for tests. Games are plain functions on numbers, written apart from the notation, and are
 * solved straight from the definitions. Nothing here imports the engine.
 */
export type Point = readonly number[];
export type Moves = (position: Point) => Point[];

export interface Truth {
  readonly outcome: 'losing' | 'winning' | 'draw';
  readonly remoteness: number | null;
  readonly grundy: number | null;
  readonly winningMoves: string[];
}

export const text = (position: Point): string => position.join(' ');

/** Every position with `heaps` heaps below `size`, in dictionary order. */
export function box(heaps: number, size: number): Point[] {
  if (heaps === 0) return [[]];
  return box(heaps - 1, size).flatMap((rest) => Array.from({ length: size }, (_, last) => [...rest, last]));
}

/** A one-heap game on several heaps. `single` gives what each move leaves in the heap's place. */
export function onEachHeap(single: Moves): Moves {
  return (heaps) =>
    heaps.flatMap((heap, i) =>
      single([heap])
        .map((left) => heaps.toSpliced(i, 1, ...(left.length > 1 ? left.filter(Boolean) : left)))
        .map((next) => (next.length > 0 ? next : [0])),
    );
}

export function solveByDefinition(
  moves: Moves,
  roots: readonly Point[],
  misere = false,
): (position: Point) => Truth {
  return solveGraph(moves, text, roots, misere);
}

/** Solves all that the roots reach, in rounds: round r finds the positions of remoteness r. One text is one position. */
export function solveGraph<Position>(
  moves: (position: Position) => Position[],
  text: (position: Position) => string,
  roots: readonly Position[],
  misere: boolean,
): (position: Position) => Truth {
  const graph = new Map<string, string[]>();
  const pending = [...roots];
  while (pending.length > 0) {
    const position = pending.pop() as Position;
    if (graph.has(text(position))) continue;
    const next = moves(position);
    graph.set(text(position), [...new Set(next.map(text))]);
    pending.push(...next);
  }
  const known = new Map<string, { losing: boolean; remoteness: number }>();
  const grundy = new Map<string, number>();
  for (let round = 0, changed = true; changed; round++) {
    const found: [string, boolean][] = [];
    const valued = grundy.size;
    for (const [position, next] of graph) {
      if (!grundy.has(position) && next.every((each) => grundy.has(each))) {
        const seen = new Set(next.map((each) => grundy.get(each)));
        let mex = 0;
        while (seen.has(mex)) mex++;
        grundy.set(position, mex);
      }
      if (known.has(position)) continue;
      if (next.length === 0) found.push([position, !misere]);
      else if (next.some((each) => known.get(each)?.losing)) found.push([position, false]);
      else if (next.every((each) => known.has(each))) found.push([position, true]);
    }
    for (const [position, losing] of found) known.set(position, { losing, remoteness: round });
    changed = found.length > 0 || grundy.size > valued;
  }
  return (position) => {
    const found = known.get(text(position));
    const outcome = found?.losing ? 'losing' : 'winning';
    return {
      outcome: found ? outcome : 'draw',
      remoteness: found?.remoteness ?? null,
      grundy: misere ? null : (grundy.get(text(position)) ?? null),
      winningMoves: (graph.get(text(position)) ?? []).filter((each) => known.get(each)?.losing).sort(),
    };
  };
}
