import type { Color } from 'chessops/types';
import { watch } from 'vue';
import { formatAddress, parseAddress } from '@/chess/address';
import { gameFromRecord, readRecords, writePgn } from '@/chess/pgn';
import { followMoves, type Game, type GameNode, newGame, pathTo } from '@/chess/tree';
import type { GameState } from './game';
import type { NoticeState } from './notices';

// Safari refuses more than 100 changes of address in 30 seconds.
const SAVE_INTERVAL_MS = 350;

/** What a link cannot hold, kept with the entry in the browser's history. */
interface Saved {
  version: 1;
  pgn: string;
}

function savedGame(): Game | undefined {
  const saved = history.state as Partial<Saved> | null;
  return saved?.version === 1 && saved.pgn
    ? readRecords(saved.pgn).map(gameFromRecord)[0]
    : undefined;
}

/** Keeps the game in the address and the history, so that links, reloads and Back all work. */
export class HistoryState {
  private timer?: ReturnType<typeof setTimeout>;
  private isStale = false;

  constructor(
    private readonly game: GameState,
    private readonly notices: NoticeState,
  ) {
    this.restore();
    addEventListener('popstate', () => this.restore());
    addEventListener('beforeunload', () => this.save());
    watch([game.tree, game.current, game.orientation], () => this.saveSoon());
  }

  /** Opens another game, leaving the present one behind the Back button. */
  open(game: Game, node: GameNode, side: Color = this.game.orientation.value): void {
    this.save();
    history.pushState(null, '');
    this.game.open(game, node);
    this.game.orientation.value = side;
    this.save();
  }

  get link(): string {
    const { tree, current, orientation } = this.game;
    return (
      location.href.replace(/#.*/, '') + formatAddress(tree.value, current.value, orientation.value)
    );
  }

  private save(): void {
    this.isStale = false;
    history.replaceState(
      { version: 1, pgn: writePgn(this.game.tree.value) } satisfies Saved,
      '',
      this.link,
    );
  }

  private saveSoon(): void {
    this.isStale = true;
    if (this.timer === undefined) {
      this.save();
      this.timer = setTimeout(() => {
        this.timer = undefined;
        if (this.isStale) {
          this.saveSoon();
        }
      }, SAVE_INTERVAL_MS);
    }
  }

  private restore(): void {
    const { fen, moves, ply, orientation } = parseAddress(location.hash);
    try {
      const game = savedGame() ?? newGame(fen);
      const line = pathTo(followMoves(game.root, moves));
      this.game.open(game, line[Math.min(ply, line.length) - 1] ?? game.root);
      this.game.orientation.value = orientation;
      if (line.length < moves.length) {
        this.warn(
          `The link’s move “${moves[line.length]}” is not legal, so the game stops before it.`,
        );
      }
    } catch {
      this.warn(
        'The link does not hold a legal position. Ask for it again, or paste the position above.',
      );
    }
  }

  private warn(text: string): void {
    this.notices.show({ lines: [text], lasting: true });
  }
}
