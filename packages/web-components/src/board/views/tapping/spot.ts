/* A spot is a place that may be tapped: a square, a seam or a coin. A picture's spots are one stop for the Tab key. */
import type { Tap } from '@bean-game/engine/play';
import { BeanGameError } from '@bean-game/engine/support';
import { html, nothing, type TemplateResult } from 'lit';
import { styled, type Styles } from '../../../shared/styled';
import { resultOrRefusal } from '../../main-thread';
import type { Actions, Scene } from '../board-view';
import { onSpotKey, type Walk } from './keys';

export interface Spot {
  readonly label: string;
  /** Class names, each with whether it applies. */
  readonly looks: Readonly<Record<string, boolean>>;
  /** Names it for a drop, and for a token that slides from it. */
  readonly key?: string;
  readonly style?: Styles;
  /** Where the Tab key enters the picture. */
  readonly isHome: boolean;
  /** A tap here does something. Others may still be tapped, and say why not. */
  readonly isLive: boolean;
  readonly isPressed?: boolean;
  tap(): void;
  /** Told when the mouse or the keyboard comes to it, and when it leaves. */
  point?(isOver: boolean): void;
}

const classNames = (looks: Spot['looks']): string =>
  Object.keys(looks)
    .filter((name) => looks[name])
    .join(' ');

export function spotView(spot: Spot, { isOpen, isStill }: Scene, content: unknown): TemplateResult {
  const looks = classNames({ spot: true, ...spot.looks });
  const style = styled(spot.style ?? {});
  if (isStill) return html`<div class=${looks} ${style}>${content}</div>`;
  const { point } = spot;
  const leave = point && (() => point(false));
  return html`<div
    class=${looks}
    ${style}
    role="button"
    tabindex=${spot.isHome ? 0 : -1}
    aria-label=${spot.label}
    aria-disabled=${!(isOpen && spot.isLive)}
    aria-pressed=${spot.isPressed ?? nothing}
    data-spot=${spot.key ?? ''}
    @click=${spot.tap}
    @pointerenter=${point && ((event: PointerEvent) => point(event.pointerType === 'mouse'))}
    @keyup=${point && (() => point(true))}
    @pointerleave=${leave}
    @blur=${leave}
  >
    ${content}
  </div>`;
}

interface Picture {
  readonly name: string;
  readonly looks: string;
  readonly style?: Styles;
  readonly walk: Walk;
}

/** What holds the spots. */
export function spotsView(picture: Picture, { isOpen, isStill }: Scene, content: unknown): TemplateResult {
  return html`<div
    class="spots ${picture.looks} ${classNames({ open: isOpen, still: isStill })}"
    ${styled(picture.style ?? {})}
    dir="ltr"
    role=${isStill ? nothing : 'group'}
    aria-label=${isStill ? nothing : picture.name}
    @keydown=${(event: KeyboardEvent) => onSpotKey(event, picture.walk)}
  >
    ${content}
  </div>`;
}

/** Makes the move that a tap settles, or else hands the board its choice or its refusal. */
export function respond<Choice>(actions: Actions<Choice>, tap: () => Tap<Choice>): void {
  const result = resultOrRefusal(tap);
  const played = result instanceof BeanGameError ? undefined : result.played;
  if (played) actions.play(played);
  else actions.choose(tap);
}
