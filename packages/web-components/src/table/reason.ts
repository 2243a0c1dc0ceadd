import { outcomeOf } from '@bean-game/engine/questions';
import { cellOf, positionIn, type MovesWithValues } from '@bean-game/engine/tables';
import { shownPosition } from '../shared/views';
import { words } from '../words';
import { isBlank, type Figure } from './figure';
import { nameOf } from './look';

function named({ request }: Figure, position: string): string {
  return shownPosition(position) + (cellOf(request, position) < 0 ? ` (${words.table.outside})` : '');
}

/** Why a position has its value, with the move that shows it or that refutes the reader's guess. */
function reasonFor(figure: Figure, { value, moves, more }: MovesWithValues): string | undefined {
  const say = words.table;
  const { look, request, guess } = figure;
  /** Best is a cell that is filled in, and next best a position outside, whose value is listed. */
  const reaching = (wanted?: number): string | undefined => {
    const obscurity = (position: string): number => {
      const cell = cellOf(request, position);
      return cell < 0 ? 1 : isBlank(figure, cell) ? 2 : 0;
    };
    const [move] = moves
      .filter((each) => wanted !== undefined && each.value === wanted)
      .sort((a, b) => obscurity(a.position) - obscurity(b.position));
    return move && named(figure, move.position);
  };
  if (value === undefined) return undefined;
  if (moves.length === 0 && !more) return say.noMove(look.misere);
  const outcome = outcomeOf(value, look);
  if (outcome === 'draw') return say.endless;
  if (look.show === 'grundy') {
    const move = reaching(guess?.value);
    return move && guess ? say.notMex(move, guess.value) : say.mex;
  }
  // A quickest win, a longest defence and a move from winning to losing all lead to the value one less.
  const move = reaching(value - 1);
  if (look.show === 'remoteness') return move && say.oneMore(move, outcome === 'winning');
  return outcome === 'losing' ? say.allWinning : move && say.reaches(move);
}

/** The sentence under a table. */
export function statusOf(figure: Figure): string {
  const say = words.table;
  const { mode, request, look, position, chosen, inspection, guess, exercise } = figure;
  const verdict = guess ? `${guess.isRight ? words.quiz.right : words.quiz.wrong} ` : '';
  if (!position) return mode === 'explore' ? say.choose : say.start;
  const shown = named(figure, position);
  if (figure.tile && isBlank(figure, chosen))
    return mode === 'quiz' ? verdict + say.ask(shown, look.show) : `${shown}: ${say.blank}.`;
  if (!inspection) return `${shown} …`;
  const reason = reasonFor(figure, inspection);
  const twin = exercise?.twins[chosen] ?? chosen;
  return (
    `${verdict}${say.is(shown, look.show, nameOf(look, inspection.value))}${reason ? `: ${reason}` : ''}.` +
    (twin === chosen ? '' : say.twin(shownPosition(positionIn(request, twin))))
  );
}
