import type { Player } from './match';

export type Mover = 'human' | 'computer';

/** Who sits at the board. */
export interface Seating {
  /** Without the computer, two people play. */
  readonly hasComputer: boolean;
  readonly first: Mover;
  /** Against the computer, the person is named first whoever starts. A missing or empty name gets a default. */
  readonly names: readonly string[];
}

/** What to call a player, for a dictionary to put into words. */
export type PlayerName =
  | { readonly kind: 'you' }
  | { readonly kind: 'computer' }
  | { readonly kind: 'numbered'; readonly player: Player }
  | { readonly kind: 'given'; readonly name: string };

export function moverAt({ hasComputer, first }: Seating, player: Player): Mover {
  const computersSeat = first === 'computer' ? 1 : 2;
  return hasComputer && player === computersSeat ? 'computer' : 'human';
}

export function nameAt(seating: Seating, player: Player): PlayerName {
  const givenOr = (name: string | undefined, otherwise: PlayerName): PlayerName =>
    name ? { kind: 'given', name } : otherwise;
  const { hasComputer, names } = seating;
  if (!hasComputer) return givenOr(names[player - 1], { kind: 'numbered', player });
  if (moverAt(seating, player) === 'human') return givenOr(names[0], { kind: 'you' });
  return givenOr(names[1], { kind: 'computer' });
}
