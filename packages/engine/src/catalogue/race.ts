import { message } from '@bean-game/messages';
import { formatRanges, isAmount } from '../support/ranges';
import { written, type Entry } from './entry';

export const race: Entry = {
  name: 'race',
  aliases: ['race to'],
  forms: ['race(100, 1..10)'],
  create(parameters) {
    const [first, ...ranges] = parameters.text ? parameters.ranges() : [];
    if (ranges.length === 0 || first[0] !== first[1]) parameters.refuse(message('catalogue.raceUsage'));
    if (![first, ...ranges].every(isAmount)) parameters.refuse(message('catalogue.badListedNumber'));
    const [goal] = first;
    const set = formatRanges(ranges);
    return {
      text: `race(${goal}, ${set})`,
      title: message('catalogue.raceTitle', { goal }),
      description: message('catalogue.raceDescription', { goal, ranges }),
      known: ranges.length === 1 ? message('catalogue.raceKnown') : undefined,
      arity: 1,
      rules: written(`x -> x + n if n in {${set}}; where x <= ${goal}`),
      race: { goal, ranges },
      whyImpossible(totals) {
        const total = totals.find((each) => each > goal);
        return total === undefined ? undefined : message('catalogue.pastGoal', { total, goal });
      },
      start: () => [0n],
      piece: 'coin',
      view: 'track',
    };
  },
};
