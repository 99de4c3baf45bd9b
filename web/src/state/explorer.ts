import { type Ref, shallowRef, watch } from 'vue';
import type { BookMoves, Explorer, RatingBand, Tablebase } from '@/api/knowledge';
import { Problem } from '@/api/problem';
import { gameFromRecord, readRecords } from '@/chess/pgn';
import { positionOf, withoutCounters } from '@/chess/rules';
import { type GameNode, mainLine, positionInput } from '@/chess/tree';
import type { ImporterState } from './importer';
import type { ServerState } from './server';
import { pause, useTask } from './task';

// No table holds more, so the server is not asked.
const MOST_MEN_IN_TABLES = 7;
const TABLE_RETRY_MS = 700;

/** What is known of a position. A part is missing where the server has no such source. */
export interface Known {
  node: GameNode;
  games?: Explorer;
  /** Those with games here, whichever band is chosen. */
  bands: RatingBand[];
  book?: BookMoves;
  table?: Tablebase;
}

/** What the server's database, book and endgame tables hold of the position on show. */
export class ExplorerState {
  readonly task = useTask();
  readonly band = shallowRef<RatingBand>();
  readonly known = shallowRef<Known>();

  constructor(
    private readonly node: Ref<GameNode | undefined>,
    private readonly server: ServerState,
    private readonly importer: ImporterState,
  ) {
    watch([node, this.band], () => void this.start(), { flush: 'sync' });
  }

  async start(): Promise<void> {
    const node = this.node.value;
    this.task.cancel();
    if (node) {
      await this.task.run(async (signal) => {
        const known = await this.lookUp(node, signal);
        signal.throwIfAborted();
        this.known.value = known;
      });
    }
  }

  /** Opens a game of the database where it reaches the position on show. */
  async openGame(id: number): Promise<void> {
    const wanted = withoutCounters(this.node.value?.fen ?? '');
    await this.importer.task.run(async (signal) => {
      const { pgn } = await this.server.client.json<{ pgn: string }>('game', { id }, signal);
      for (const game of readRecords(pgn).map(gameFromRecord)) {
        const node = [game.root, ...mainLine(game)].find(
          ({ fen }) => withoutCounters(fen) === wanted,
        );
        this.importer.show({ game, node: node ?? game.root, notes: [] });
      }
    });
  }

  private async lookUp(node: GameNode, signal: AbortSignal): Promise<Known> {
    const { client } = this.server;
    const info = await this.server.describe();
    const position = positionInput(node);
    const band = this.band.value;
    const inBand = band && {
      ...position,
      min_rating: band.min_rating ?? undefined,
      max_rating: band.max_rating ?? undefined,
    };
    const [all, filtered, book, table] = await Promise.all([
      info.database ? client.json<Explorer>('explorer', position, signal) : undefined,
      inBand && client.json<Explorer>('explorer', inBand, signal),
      info.book ? client.json<BookMoves>('book', position, signal) : undefined,
      this.probe(node, signal),
    ]);
    const bands = all?.bands.filter((each) => (each.min_rating ?? each.max_rating) !== null) ?? [];
    return { node, games: filtered ?? all, bands, book, table };
  }

  /** Waits for a table that the server is still making. */
  private async probe(node: GameNode, signal: AbortSignal): Promise<Tablebase | undefined> {
    if (positionOf(node.fen).board.occupied.size() > MOST_MEN_IN_TABLES) {
      return undefined;
    }
    for (;;) {
      try {
        return await this.server.client.json<Tablebase>('tablebase', positionInput(node), signal);
      } catch (error) {
        const code = error instanceof Problem ? error.code : '';
        if (code === 'not_in_tables') {
          return undefined;
        }
        if (code !== 'table_pending') {
          throw error;
        }
      }
      await pause(TABLE_RETRY_MS, signal);
    }
  }
}
