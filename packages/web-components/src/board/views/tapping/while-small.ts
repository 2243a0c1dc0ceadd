import type { Position } from '@bean-game/engine/game';
import { isListable, isPass, MoveFinder, passesOf, type FinderAt } from '@bean-game/engine/play';
import { memoize } from '@bean-game/engine/support';
import { message, type Message } from '@bean-game/messages';
import type { TemplateResult } from 'lit';
import { runOnMainThread, unlessRefused } from '../../main-thread';
import type { Actions, BoardView, MoveWords, Scene, Setting } from '../board-view';
import { heapsView } from '../heaps/heaps-view';

/** A view that can draw only positions for which it has a `Plan`. It need not think of passes. */
export interface SmallView<Plan, Choice> extends Omit<BoardView<Choice>, 'render' | 'otherMoves' | 'goal'> {
  /** The measures of the drawing, or `undefined` if the position is too large. */
  plan(setting: Setting): Plan | undefined;
  draw(plan: Plan, scene: Scene<Choice>, actions: Actions<Choice>): TemplateResult;
  goal?(plan: Plan, setting: Setting): Message | undefined;
}

export const PASS: MoveWords = {
  action: message('view.pass'),
  report: (who) => message('view.passed', { who }),
};

/** The moves of other positions of the same game. */
export const findersOf =
  ({ game }: Pick<Setting, 'game'>): FinderAt =>
  (position: Position) =>
    new MoveFinder(game, position, runOnMainThread);

/** Any position that a view cannot draw is played as heaps, which have number fields. */
export function whileSmall<Plan, Choice>(small: SmallView<Plan, Choice>): BoardView {
  const plans = memoize<Position, WeakMap<MoveFinder, Plan | undefined>>(() => new WeakMap());

  function planOf(setting: Setting): Plan | undefined {
    const { start, moves } = setting;
    const known = plans(start);
    if (!known.has(moves)) {
      const plan = unlessRefused(() => small.plan(setting));
      known.set(moves, plan && unlessRefused(() => isListable(moves)) ? plan : undefined);
    }
    return known.get(moves);
  }

  const drawn: BoardView<Choice> = {
    ...small,
    goal: (setting) => small.goal?.(planOf(setting) as Plan, setting),
    render: (scene, actions) => small.draw(planOf(scene) as Plan, scene, actions),
    words: (move, setting) => (isPass(setting.position, move) ? PASS : small.words(move, setting)),
    otherMoves: ({ moves }) => passesOf(moves),
  };
  const viewAt = (setting: Setting): BoardView => (planOf(setting) ? drawn : heapsView);

  return {
    styles: small.styles,
    fits: (game, start) => unlessRefused(() => small.fits(game, start)) ?? false,
    render: (scene, actions) => viewAt(scene).render(scene, actions),
    rendered: (root, scene, before) => viewAt(scene).rendered?.(root, scene, before),
    prompt: (scene) => viewAt(scene).prompt(scene),
    words: (move, setting) => viewAt(setting).words(move, setting),
    otherMoves: (scene) => viewAt(scene).otherMoves?.(scene) ?? [],
    goal: (setting) => viewAt(setting).goal?.(setting),
    ending: (setting, who) => viewAt(setting).ending?.(setting, who),
  };
}
