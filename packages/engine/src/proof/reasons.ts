import type { Obstacle } from '../automata/abandoned';
import type { Evidence } from './evidence';

export const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  logic:
    'A proof can use only sums, comparisons, min, max, xor, and multiples, quotients and remainders by fixed numbers.',
  ending: 'Play was not shown to end, and a proof needs that.',
  splits: 'Where heaps split, a proof needs normal play and a proved period, and covers no strategy.',
  size: 'A proof would need too large an automaton.',
  time: 'Time ran out before a proof.',
};

/** The evidence in a few plain sentences. */
export function reasonFor(evidence: Evidence, misere: boolean, hasStrategy: boolean): string {
  const strategy = 'The claim is right, but';
  switch (evidence.tag) {
    case 'induction': {
      const { measures } = evidence.ending;
      return (
        `Play ends, because every move lowers ${measures.join(', or keeps that and lowers ')}. ` +
        'No move joins two claimed positions, and every other position has a move into one' +
        (misere ? ', or has no move and so wins.' : '.') +
        (hasStrategy ? ' The strategy always makes such a move.' : '')
      );
    }
    case 'period':
      return `From heap ${evidence.preperiod} on, the Grundy values repeat with period ${evidence.period}. The claim holds exactly where their nim-sum is 0.`;
    case 'wins':
      return `The claim says that ${evidence.position} loses, but it wins: ${
        evidence.move
          ? `move to ${evidence.move}, which loses`
          : 'under misère play, a player with no move wins'
      }.`;
    case 'loses':
      return `The claim leaves out ${evidence.position}, but it loses: ${
        evidence.moves.length
          ? `every move, such as to ${evidence.moves[0]}, reaches a winning position`
          : 'it has no move'
      }.`;
    case 'draws':
      return `The claim says that ${evidence.position} loses, but it is a draw: play can go on for ever.`;
    case 'strategy-stuck':
      return `${strategy} the strategy has no move at ${evidence.position}, where moving to ${evidence.move} wins.`;
    case 'strategy-illegal':
    case 'strategy-misses':
      return `${strategy} the strategy moves from ${evidence.position} to ${evidence.move}, which ${
        evidence.tag === 'strategy-illegal' ? 'is not a legal move' : 'lets the opponent win'
      }.`;
    case 'unknown':
      return (
        (evidence.checked
          ? `No counterexample has all its heaps below ${evidence.checked.toLocaleString('en')}. `
          : '') + OBSTACLES[evidence.obstacle]
      );
  }
}
