import { componentsLeft } from '../../game/moves';
import type { Heaps } from '../../game/position';
import { ruleMoves } from '../../game/rule-moves';
import type { Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { isPauseDue, outOfMemory, type Context, type Work } from '../../support/work';
import { OUTCOME_CELLS, outcomeOf, type Goal, type Show } from '../grid';
import { MoveGraph } from './retrograde';

/*
 * The plain search: try every move of every position that can be reached. It takes any rules, any sum and any
 * size of heap, and it is the yardstick for every faster method.
 */

/** Games played side by side, each as its rules and the heaps that they see. */
export type State = readonly (readonly [Ruleset, Heaps])[];

/** Some components of one game, as a state. */
export function stateOf(ruleset: Ruleset, components: readonly Heaps[]): State {
  return components.map((heaps) => [ruleset, heaps]);
}

const STEPS_PER_MOVE = 87;
/** What the engine's own maps, strings and arrays cost, as measured in V8. */
const BYTES = { component: 260, node: 150, keptMove: 70 };
/** A `Map` holds at most 2^24 entries. */
const MOST_ENTRIES = 16_000_000;

/** Solves all that some states can reach, adding to the search of earlier questions. `name` stands for the rules in use. */
export function* search(
  name: string,
  roots: Iterable<State>,
  misere: boolean,
  context: Context,
): Work<(state: State, show: Show) => number> {
  const key: CacheKey<Search> = `search ${misere} ${name}`;
  const earlier = context.cache.take(key);
  const graph = earlier && earlier.bytes < context.memory / 4 ? earlier : new Search(misere);
  yield* graph.explore(roots, context);
  context.cache.set(key, graph, graph.bytes);
  return (state, show) => graph.valueOf(state, { show, misere });
}

interface MetComponent {
  readonly ruleset: Ruleset;
  readonly heaps: Heaps;
  /** What each move leaves; kept for a component of a sum, which is met again and again. */
  moves?: readonly (readonly number[])[];
}

class Search {
  private readonly graph: MoveGraph;
  private readonly rulesets = new Map<string, number>();
  private readonly componentIds = new Map<string, number>();
  private readonly components: MetComponent[] = [];
  /** A node is the sorted ids of its components, since their order does not matter. */
  private readonly nodeIds = new Map<string, number>();
  private readonly nodes: (readonly number[])[] = [];
  private objectBytes = 0;

  constructor(misere: boolean) {
    this.graph = new MoveGraph(misere);
  }

  get bytes(): number {
    return this.objectBytes + this.graph.bytes;
  }

  valueOf(state: State, goal: Goal): number {
    const node = this.nodeOf(this.idsOf(state));
    if (goal.show === 'grundy') return this.graph.grundy.items[node];
    const remoteness = this.graph.remoteness.items[node];
    return goal.show === 'outcome'
      ? OUTCOME_CELLS[outcomeOf(remoteness, { ...goal, show: 'remoteness' })]
      : remoteness;
  }

  *explore(roots: Iterable<State>, context: Context): Work<void> {
    for (const root of roots) {
      this.nodeOf(this.idsOf(root));
      if (this.isPauseDue(3, context)) yield;
    }
    for (let node = this.graph.pending; node !== undefined; node = this.graph.pending) {
      const ids = this.nodes[node];
      for (const [index, id] of ids.entries()) {
        if (id === ids[index - 1]) continue;
        const component = this.components[id];
        const moves = component.moves ?? (yield* this.listMoves(component, context));
        if (ids.length > 1 && !component.moves) {
          component.moves = moves;
          this.objectBytes += BYTES.keptMove * moves.length;
        }
        for (const left of moves) {
          this.graph.addMove(this.nodeOf(ids.toSpliced(index, 1, ...left)));
          if (this.isPauseDue(1 + (ids.length >> 3), context)) yield;
        }
      }
      this.graph.endMoves();
    }
    yield* this.graph.resolve();
  }

  private *listMoves({ ruleset, heaps }: MetComponent, context: Context): Work<number[][]> {
    const moves = new Map<string, number[]>();
    for (const rule of ruleset.rules) {
      if (this.isPauseDue(6, context)) yield;
      for (const results of ruleMoves(ruleset, rule, heaps)) {
        if (results) {
          const left = this.idsOf(stateOf(ruleset, componentsLeft(results, rule.splits)));
          moves.set(left.join(), left);
        }
        if (this.isPauseDue(3, context, moves.size) || !results) yield;
      }
    }
    return [...moves.values()];
  }

  private isPauseDue(effort: number, context: Context, listed = 0): boolean {
    if (!isPauseDue(effort * STEPS_PER_MOVE)) return false;
    const isFull = Math.max(this.nodes.length, this.components.length) > MOST_ENTRIES;
    if (isFull || this.bytes + listed * BYTES.node > context.memory) throw outOfMemory(context);
    return true;
  }

  private idsOf(state: State): number[] {
    // In a game that splits, an empty heap has no move, and leaving it out makes far fewer nodes.
    const live = state.filter(([ruleset, heaps]) => !ruleset.splits || heaps[0] > 0n);
    return live.map(([ruleset, heaps]) => {
      if (!this.rulesets.has(ruleset.key)) this.rulesets.set(ruleset.key, this.rulesets.size);
      const key = `${this.rulesets.get(ruleset.key)} ${heaps.map((heap) => heap.toString(32)).join()}`;
      const known = this.componentIds.get(key);
      if (known !== undefined) return known;
      this.objectBytes += BYTES.component + 2 * key.length + 32 * heaps.length;
      this.componentIds.set(key, this.components.length);
      this.components.push({ ruleset, heaps });
      return this.components.length - 1;
    });
  }

  private nodeOf(ids: number[]): number {
    const key = ids.sort((a, b) => a - b).join();
    const known = this.nodeIds.get(key);
    if (known !== undefined) return known;
    this.objectBytes += BYTES.node + 12 * ids.length;
    this.nodeIds.set(key, this.nodes.length);
    this.nodes.push(ids);
    return this.graph.addNode();
  }
}
