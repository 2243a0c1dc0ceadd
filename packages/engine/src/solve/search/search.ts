import type { Effect } from '../../game/effects';
import type { Heaps } from '../../game/position';
import type { Ruleset } from '../../game/ruleset';
import type { CacheKey } from '../../support/cache';
import { LIMITS } from '../../support/limits';
import { isPauseDue, outOfMemory, spend, type Context, type Work } from '../../support/work';
import { OUTCOME_CELLS, outcomeOf, type Goal, type Show } from '../grid';
import { MoveGraph } from './retrograde';
import { effectsInState, isDead, stateOf, type State } from './state';

/*
 * The plain search: try every move of every position that can be reached. It takes any rules, any sum and any
 * size of heap, and it is the yardstick for every faster method.
 */

const STEPS_PER_MOVE = 87;
/** In place of the id of a component that has no move. */
const DEAD = -1;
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
          this.graph.addMove(this.nodeOf(ids.toSpliced(index, 1).concat(left)));
          if (this.isPauseDue(1 + (ids.length >> 3), context)) yield;
        }
      }
      this.graph.endMoves();
    }
    yield* this.graph.resolve();
  }

  private *listMoves({ ruleset, heaps }: MetComponent, context: Context): Work<number[][]> {
    const moves = new Map<string, number[]>();
    for (const effect of effectsInState(ruleset, heaps)) {
      if (effect) {
        const left = this.idsLeftBy(ruleset, effect, context);
        moves.set(left.join(), left);
      }
      if (this.isPauseDue(3, context, moves.size) || !effect) yield;
    }
    return [...moves.values()];
  }

  private isPauseDue(effort: number, context: Context, listed = 0): boolean {
    if (!isPauseDue(effort * STEPS_PER_MOVE)) return false;
    const isFull = Math.max(this.nodes.length, this.components.length) > MOST_ENTRIES;
    if (isFull || this.bytes + listed * BYTES.node > context.memory) throw outOfMemory(context);
    return true;
  }

  private idsLeftBy(ruleset: Ruleset, { left, copies }: Effect, context: Context): number[] {
    if (!copies) return this.idsOf(stateOf(ruleset, left));
    return left.flatMap((heaps, part) => {
      const id = this.idOf(ruleset, heaps);
      if (id === DEAD) return [];
      if (copies[part] > LIMITS.positionHeaps) throw outOfMemory(context);
      spend(STEPS_PER_MOVE * Number(copies[part]));
      return new Array<number>(Number(copies[part])).fill(id);
    });
  }

  private idsOf(state: State): number[] {
    return state.map(([ruleset, heaps]) => this.idOf(ruleset, heaps)).filter((id) => id !== DEAD);
  }

  private idOf(ruleset: Ruleset, heaps: Heaps): number {
    if (!this.rulesets.has(ruleset.key)) this.rulesets.set(ruleset.key, this.rulesets.size);
    const key = `${this.rulesets.get(ruleset.key)} ${heaps.map((heap) => heap.toString(32)).join()}`;
    const known = this.componentIds.get(key);
    if (known !== undefined) return known;
    this.objectBytes += BYTES.component + 2 * key.length + 32 * heaps.length;
    const id = isDead(ruleset, heaps) ? DEAD : this.components.length;
    this.componentIds.set(key, id);
    if (id !== DEAD) this.components.push({ ruleset, heaps });
    return id;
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
