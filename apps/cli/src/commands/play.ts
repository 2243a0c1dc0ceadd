import { BeanGameError } from '@bean-game/engine';
import { formatPosition, readPosition, startOf } from '@bean-game/engine/game';
import * as matches from '@bean-game/engine/play';
import {
  moveTo,
  OPPONENTS,
  readSkill,
  reply,
  type Match,
  type MatchResult,
  type Player,
} from '@bean-game/engine/play';
import { readWord } from '@bean-game/engine/questions';
import { movesWithOutcomes } from '@bean-game/engine/teach';
import { render } from '@bean-game/messages';
import { questionOptions, type CommonFlags } from '../flags';
import { gameArgument, inputLines } from '../input';
import { printJson } from '../output';
import { run } from '../run';

interface PlayFlags extends CommonFlags {
  readonly opponent: string;
  readonly first: string;
  readonly skill?: string;
  readonly seed?: string;
  readonly names?: string;
}

const NOTES = {
  guessing: ' (It is guessing: this position is beyond every method it has.)',
  'no-twin': ' (There is no twin move, so it moved at random.)',
};

export async function playCommand(
  gameText: string | undefined,
  words: string[],
  flags: PlayFlags,
): Promise<void> {
  const { game } = gameArgument(gameText ?? 'bean', flags.misere);
  const start = words.length > 0 ? readPosition(game, words.join(' ')) : startOf(game);
  await new TerminalMatch(
    { game, start: readPosition(game, formatPosition(start)), turns: [] },
    flags,
  ).play();
}

class TerminalMatch {
  private readonly opponent: (typeof OPPONENTS)[number];
  private readonly computer?: Player;
  private readonly skill: number;
  private readonly seed: string;
  /** With --json, stdout is kept for the record of the game. */
  private readonly out: NodeJS.WriteStream;

  constructor(
    private match: Match,
    private readonly flags: PlayFlags,
  ) {
    this.opponent = readWord('opponent', flags.opponent, OPPONENTS);
    const first = readWord('first player', flags.first, ['human', 'computer']);
    this.computer = this.opponent === 'human' ? undefined : first === 'computer' ? 1 : 2;
    this.skill = readSkill(flags.skill ?? 1);
    this.seed = flags.seed ?? String(Math.random());
    this.out = flags.json ? process.stderr : process.stdout;
  }

  async play(): Promise<void> {
    const { game } = this.match;
    for (const { title, description, text } of game.summands)
      this.say(title && description ? `${render(title)}: ${render(description)}` : `Rules: ${text}`);
    this.say(
      `Whoever cannot move ${game.misere ? 'wins' : 'loses'}. Type the position that your move leaves, or hint, undo, restart or quit.`,
    );
    this.say(`\nStart: ${this.position}`);
    const lines = inputLines();
    let ending: MatchResult | null;
    while (!(ending = await run(() => matches.resultOfMatch(this.match), {}))) {
      if (matches.playerToMove(this.match) === this.computer) await this.computerMove();
      else if (!(await this.humanTurn(lines))) break;
    }
    await lines.return(undefined);
    this.say(ending ? this.describeEnding(ending) : `Stopped at ${this.position}.`);
    if (this.flags.json) await printJson(this.record(ending));
  }

  private get position(): string {
    return formatPosition(matches.currentPosition(this.match));
  }

  private get request(): CommonFlags & { game: string; position: string } {
    return { ...questionOptions(this.flags), game: this.match.game.text, position: this.position };
  }

  private say(line: string): void {
    this.out.write(`${line}\n`);
  }

  private by(player: Player): 'human' | 'computer' {
    return player === this.computer ? 'computer' : 'human';
  }

  /** Against the computer, the person is named first whoever starts. */
  private name(player: Player): string {
    const seat = this.computer ? Number(player === this.computer) : player - 1;
    return (
      this.flags.names?.split(',')[seat]?.trim() ||
      (this.computer ? ['You', 'Computer'][seat] : `Player ${player}`)
    );
  }

  private async move(to: string, note = ''): Promise<void> {
    const { game } = this.match;
    const [player, from] = [matches.playerToMove(this.match), matches.currentPosition(this.match)];
    this.match = matches.withMove(this.match, await run(() => moveTo(game, from, to), {}));
    this.say(`${this.name(player)}: ${formatPosition(from)} -> ${this.position}${note}`);
  }

  private async computerMove(): Promise<void> {
    const { opponent, skill, seed } = this;
    const last = this.match.turns.at(-1);
    if (opponent === 'human') return;
    const { to, note } = await run(reply, {
      ...this.request,
      opponent,
      skill,
      seed,
      previous: last && formatPosition(last.from),
    });
    if (to !== null) await this.move(to, note && NOTES[note]);
  }

  /** False when the person has quit, or the input has ended. */
  private async humanTurn(lines: AsyncGenerator<string>): Promise<boolean> {
    const player = matches.playerToMove(this.match);
    if (process.stdin.isTTY) this.out.write(`${this.name(player)}, from ${this.position} to: `);
    const { done, value: line } = await lines.next();
    const word = done ? 'quit' : line.trim().toLowerCase();
    if (['quit', 'q', 'exit'].includes(word)) return false;
    if (word === 'hint' || word === '?') this.say(await this.hint());
    else if (word === 'undo' || word === 'restart') {
      this.match =
        word === 'undo'
          ? matches.withoutLastMove(this.match, this.computer && player)
          : { ...this.match, turns: [] };
      this.say(`Back at ${this.position}.`);
    } else if (word !== '') {
      await this.move(word === 'pass' ? this.position : line).catch((error: unknown) => {
        if (!(error instanceof BeanGameError)) throw error;
        this.say(error.message);
      });
    }
    return true;
  }

  private async hint(): Promise<string> {
    const { outcome, moves } = await run(movesWithOutcomes, {
      ...this.request,
      position: matches.currentPosition(this.match),
      most: 1,
    });
    if (outcome === 'winning')
      return `Move to ${formatPosition(moves[0].position)}, and you can force a win.`;
    if (outcome === null) return 'This position is too large to solve.';
    return outcome === 'losing' ? 'Every move loses against best play.' : 'With best play this is a draw.';
  }

  private describeEnding({ winner }: MatchResult): string {
    if (winner === null) return 'A draw: the same position has come up three times.';
    return `No move is left. ${this.name(winner)} ${this.name(winner) === 'You' ? 'win' : 'wins'}.`;
  }

  private record(ending: MatchResult | null): object {
    const winner = ending?.winner ?? null;
    return {
      game: this.match.game.text,
      position: this.position,
      history: this.match.turns.map(({ player, from, to }) => ({
        player,
        by: this.by(player),
        from: formatPosition(from),
        to: formatPosition(to),
      })),
      finished: ending !== null,
      winner,
      by: winner && this.by(winner),
    };
  }
}
