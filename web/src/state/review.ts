import { COLORS } from 'chessops/types';
import { computed, ref, shallowReactive, watch } from 'vue';
import type { Client } from '@/api/client';
import type { Review, ReviewedMove, ReviewEvents, ReviewFormat, Survey } from '@/api/review';
import { writePgn } from '@/chess/pgn';
import { player, playersTitle } from '@/chess/tags';
import { type GameNode, mainLine } from '@/chess/tree';
import { isError, neighbour, plyIn, signature } from '@/review/course';
import { type Exercise, exerciseFromReview } from '@/review/exercise';
import { download } from './download';
import type { GameState } from './game';
import { type Preferences, readerKey } from './preferences';
import type { RepertoireState } from './repertoire';
import { useTask } from './task';

const REMEMBERED_REVIEWS = 20;

/** What has arrived of a review. */
interface Results {
  percent: number;
  survey?: Survey;
  /** Those that are final, from the first on. */
  moves: ReviewedMove[];
  whole?: Review;
}

/**
 * The review of the game's main line. Results are filed under the moves that they are about, so a
 * changed game finds none, and a game that comes back finds its own.
 */
export class ReviewState {
  private readonly filed = shallowReactive(new Map<string, Results>());
  private readonly terms = computed(
    () => `${readerKey(this.preferences)} ${this.repertoire.revision.value} `,
  );
  private readonly key = computed(() => this.terms.value + signature(this.game.tree.value));
  private readonly plies = computed(
    () => new Map<GameNode, number>(this.line.value.map((node, index) => [node, index + 1])),
  );

  readonly task = useTask();
  readonly saving = useTask();
  readonly savingPercent = ref(0);
  readonly line = computed(() => mainLine(this.game.tree.value));
  readonly results = computed(() => this.filed.get(this.key.value));
  readonly moves = computed(() => this.results.value?.moves ?? []);
  readonly errors = computed(() => this.moves.value.filter(isError));
  /** Where the board is in the line, or where its variation left the line. */
  readonly ply = computed(() => plyIn(this.line.value, this.game.current.value));

  constructor(
    private readonly game: GameState,
    private readonly client: Client,
    private readonly preferences: Preferences,
    private readonly repertoire: RepertoireState,
  ) {
    watch(
      [this.key, this.terms],
      ([, terms], [oldKey, oldTerms]) => {
        const wasWanted =
          this.task.busy.value || !!this.task.problem.value || !!this.filed.get(oldKey)?.whole;
        this.task.cancel();
        this.saving.cancel();
        if (terms !== oldTerms && wasWanted) {
          void this.start();
        }
      },
      { flush: 'sync' },
    );
  }

  /** Does nothing if the review is there or on its way. */
  async start(): Promise<void> {
    if (this.line.value.length === 0 || this.task.busy.value || this.results.value?.whole) {
      return;
    }
    const results = shallowReactive<Results>({ percent: 0, moves: [] });
    this.filed.set(this.key.value, results);
    for (const key of [...this.filed.keys()].slice(0, -REMEMBERED_REVIEWS)) {
      this.filed.delete(key);
    }
    await this.task.run((signal) =>
      this.client.stream<ReviewEvents>('review', this.request(), signal, {
        progress: ({ percent }) => (results.percent = percent),
        survey: (survey) => (results.survey = survey),
        move: (move) => (results.moves = [...results.moves, move]),
        review: (whole) => Object.assign(results, { whole, survey: whole, moves: whole.moves }),
      }),
    );
  }

  moveAt(node: GameNode): ReviewedMove | undefined {
    return this.moves.value[(this.plies.value.get(node) ?? 0) - 1];
  }

  /** The position after that many plies of the line. */
  nodeAt(ply: number): GameNode {
    return this.line.value[Math.min(ply, this.line.value.length) - 1] ?? this.game.tree.value.root;
  }

  goTo(ply: number): void {
    this.game.goTo(this.nodeAt(ply));
  }

  /** Goes to the next or previous of the moves, which are the errors unless given. */
  visit(direction: 1 | -1, moves = this.errors.value): void {
    const move = neighbour(moves, this.ply.value, direction);
    if (move) {
      this.goTo(move.ply);
    }
  }

  exercises(moves: readonly ReviewedMove[]): Exercise[] {
    return moves.flatMap((move) => {
      const node = this.line.value[move.ply - 1];
      return node ? exerciseFromReview(node, move, this.game.tree.value.tags) : [];
    });
  }

  /** The server keeps nothing, so it reviews the game again, with its variations as they now are. */
  async save(format: ReviewFormat): Promise<void> {
    const title = `${playersTitle(this.game.tree.value.tags)} review`.trim();
    const request = { ...this.request(), format, flip: this.game.orientation.value === 'black' };
    this.savingPercent.value = 0;
    await this.saving.run((signal) =>
      this.client.stream<Pick<ReviewEvents, 'progress' | 'review'>>('review', request, signal, {
        progress: ({ percent }) => (this.savingPercent.value = percent),
        review: (whole) => download(new Blob([whole[format] ?? '']), title, format),
      }),
    );
  }

  private request(): object {
    const { tags } = this.game.tree.value;
    // The game's own ratings say more than the reader's.
    const isRated = COLORS.some((side) => player(tags, side).rating);
    return {
      pgn: writePgn(this.game.tree.value),
      level: this.preferences.level,
      rating: isRated ? undefined : this.preferences.rating,
      repertoire: this.repertoire.file.value?.pgn,
    };
  }
}
