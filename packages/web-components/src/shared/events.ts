import type { ErrorCode } from '@bean-game/engine';

export type Mover = 'human' | 'computer';

export interface BeanMove {
  /** 1 for whoever moved first. */
  readonly player: 1 | 2;
  readonly by: Mover;
  readonly from: string;
  readonly to: string;
}

/** The detail of each event. All bubble and cross shadow roots. */
export interface BeanEventDetails {
  'bean-move': BeanMove;
  'bean-change': { readonly position: string };
  /** Both are `null` for a draw. */
  'bean-end': { readonly winner: 1 | 2 | null; readonly by: Mover | null };
  'bean-score': { readonly score: number; readonly total: number };
  'bean-error': { readonly code: ErrorCode; readonly message: string };
}

export type BeanEventMap = { [Name in keyof BeanEventDetails]: CustomEvent<BeanEventDetails[Name]> };

export function emit<Name extends keyof BeanEventDetails>(
  target: EventTarget,
  name: Name,
  detail: BeanEventDetails[Name],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
