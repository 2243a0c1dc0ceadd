/* Picks the message that says some evidence. */
import { message, type Message } from '@bean-game/messages';
import { obstacleMessage } from '../automata/abandoned';
import type { Evidence, Termination } from './evidence';
import { formatTotal } from './formulas/format';

/** Each measure in the notation, such as `x + 2y` or `101 - x`. */
export function formatMeasures({ measures, names }: Termination): string[] {
  return measures.map(({ weights, constant }) => formatTotal(weights, names, constant));
}

const STRATEGY_FAULTS = {
  'strategy-stuck': 'proof.strategyStuck',
  'strategy-illegal': 'proof.strategyIllegal',
  'strategy-misses': 'proof.strategyMisses',
} as const;

/** `style` is how positions are written: `plain` as the notation has them, `19 20`, or `shown` on a page, `(19, 20)`. */
export function reasonFor(evidence: Evidence, style: 'plain' | 'shown'): Message {
  switch (evidence.tag) {
    case 'induction': {
      const measures = formatMeasures(evidence.termination);
      const hasStrategy = evidence.strategy !== undefined;
      return message('proof.byInduction', { measures, misere: evidence.misere, hasStrategy });
    }
    case 'period':
      return message('proof.byPeriod', { preperiod: evidence.preperiod, period: evidence.period });
    case 'wins': {
      const { position, to } = evidence;
      if (!to) return message('proof.winsWithNoMove', { position, style });
      return message('proof.wins', { position, to, style });
    }
    case 'loses': {
      const { position, to } = evidence;
      if (!to) return message('proof.losesWithNoMove', { position, style });
      return message('proof.loses', { position, to, style });
    }
    case 'draws':
      return message('proof.draws', { position: evidence.position, style });
    case 'strategy-stuck':
    case 'strategy-illegal':
    case 'strategy-misses': {
      const { tag, position, to, freeChoice } = evidence;
      const fault = message(STRATEGY_FAULTS[tag], { position, to, style });
      return freeChoice ? message('proof.withFreeChoice', { fault, ...freeChoice }) : fault;
    }
    case 'unknown': {
      const obstacle = obstacleMessage(evidence.obstacle);
      if (evidence.checkedBelow === 0) return obstacle;
      return message('proof.checkedBelow', { side: evidence.checkedBelow, obstacle });
    }
  }
}
