import type { Color } from 'chessops/types';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { bytesInRequest } from '@/api/client';
import type { Mistake, Report, ReportEvents } from '@/api/review';
import { gameFromRecord, type PgnRecord } from '@/chess/pgn';
import { mainLine, type MoveNode } from '@/chess/tree';
import { joinGames, latestGames, playersOf } from '@/review/roster';
import type { GameState } from './game';
import type { ImporterState } from './importer';
import { RepertoireState } from './repertoire';
import type { ServerState } from './server';
import { useTask } from './task';

const USUAL_GAMES = 50;

/** The report on one player of the file that was opened last. */
export class CoachState {
  /** The games of the report, in the order in which it numbers them. */
  readonly games = shallowRef<PgnRecord[]>([]);
  readonly task = useTask();
  readonly players = computed(() =>
    playersOf(this.importer.contents.value.entries.flatMap((entry) => entry.record ?? [])),
  );
  readonly name = ref('');
  readonly count = ref(USUAL_GAMES);
  readonly player = computed(() => this.players.value.find(({ name }) => name === this.name.value));
  /** What the player has prepared with each colour. */
  readonly repertoires: Record<Color, RepertoireState>;
  readonly progress = shallowRef({ percent: 0, games: 0 });
  readonly report = shallowRef<Report>();
  /** The motifs whose examples are listed. They stay so while one is tried again. */
  readonly unfolded = reactive(new Set<string>());
  /** The example that was last put on the board. */
  readonly example = shallowRef<{ mistake: Mistake; node: MoveNode }>();

  constructor(
    private readonly game: GameState,
    private readonly server: ServerState,
    private readonly importer: ImporterState,
  ) {
    const [white, black] = [
      new RepertoireState(server, 'white'),
      new RepertoireState(server, 'black'),
    ];
    this.repertoires = { white, black };
    watch(this.players, ([first]) => (this.name.value = first?.name ?? ''), { flush: 'sync' });
    watch([this.player, this.count, white.revision, black.revision], () => this.clear(), {
      flush: 'sync',
    });
  }

  async start(): Promise<void> {
    const player = this.player.value;
    if (!player) {
      return;
    }
    this.clear();
    await this.task.run(async (signal) => {
      const { limits } = await this.server.describe();
      signal.throwIfAborted();
      const fields = {
        player: player.name,
        white_repertoire: this.repertoires.white.file.value?.pgn,
        black_repertoire: this.repertoires.black.file.value?.pgn,
        // The document comes along, since asking for it later would review every game again.
        format: 'html',
      };
      const room = limits.max_body - bytesInRequest(fields);
      this.games.value = latestGames(player.games, this.count.value, room);
      const request = { ...fields, pgn: joinGames(this.games.value) };
      await this.server.client.stream<ReportEvents>('report', request, signal, {
        progress: (progress) => (this.progress.value = progress),
        report: (report) => {
          this.report.value = report;
          this.unfolded.add(report.players[0]?.motifs[0]?.name ?? '');
        },
      });
    });
  }

  /** Opens the mistake's game just after it, from the player's side. */
  show(mistake: Mistake): void {
    const record = this.games.value[mistake.game - 1];
    const game = record && gameFromRecord(record);
    const node = game && mainLine(game)[mistake.ply - 1];
    if (game && node) {
      this.importer.show({ game, node, notes: [] });
      this.game.orientation.value = mistake.side;
      this.example.value = { mistake, node };
    }
  }

  private clear(): void {
    this.task.cancel();
    this.report.value = undefined;
    this.unfolded.clear();
    this.progress.value = { percent: 0, games: 0 };
  }
}
