import type { Game } from '@bean-game/engine/game';
import type { BoardView } from '../board-view';
import { rowsView } from './rows-view';
import { slabsView } from './slabs-view';
import { barStyles } from './styles';

const viewOf = ({ traits }: Game): BoardView => (traits.has('tuples') ? slabsView : rowsView);

/** Chocolate: slabs to break where parts of two numbers split, and otherwise rows to bite. */
export const barView: BoardView = {
  styles: barStyles,
  fits: (game, start) => viewOf(game).fits(game, start),
  render: (scene, actions) => viewOf(scene.game).render(scene, actions),
  rendered: (root, scene, before) => viewOf(scene.game).rendered?.(root, scene, before),
  prompt: (scene) => viewOf(scene.game).prompt(scene),
  words: (move, setting) => viewOf(setting.game).words(move, setting),
  otherMoves: (scene) => viewOf(scene.game).otherMoves?.(scene) ?? [],
  goal: (setting) => viewOf(setting.game).goal?.(setting),
  ending: (setting, who) => viewOf(setting.game).ending?.(setting, who),
};
