import type { Outcome } from '@bean-game/engine';

export const common = {
  mistakeIn: (tag: string): string => `This <${tag}> cannot be shown.`,
  noBoard: (id: string): string => `There is no <bean-game> with the id "${id}" to follow.`,
  outcome: (outcome: Outcome | null): string => (outcome === 'draw' ? 'drawn' : (outcome ?? 'not known')),
  solving: 'Solving',
  cancel: 'Cancel',
};
