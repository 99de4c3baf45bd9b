import { computed, shallowReactive, watch } from 'vue';
import { judgeMove } from '@/api/explain';
import type { Judgement } from '@/api/types';
import { PASS } from '@/chess/rules';
import { type GameNode, positionInput } from '@/chess/tree';
import { shownLabel } from '@/review/course';
import type { AnalysisState } from './analysis';
import type { GameState } from './game';
import { type Preferences, readerKey, readerOf } from './preferences';
import type { ReviewState } from './review';
import type { ServerState } from './server';
import { useTask } from './task';

type Filed = Judgement & { reader: string };

/** The judgement of the move that led to the current position. */
export class JudgementState {
  private readonly byNode = shallowReactive(new WeakMap<GameNode, Filed>());
  readonly task = useTask();
  /** The move to judge. A pass is none. */
  readonly node = computed(() =>
    this.game.lastMove?.move.uci === PASS ? undefined : this.game.lastMove,
  );
  readonly current = computed(() => {
    const known = this.of(this.game.current.value);
    return known?.reader === readerKey(this.preferences) ? known : undefined;
  });

  constructor(
    private readonly game: GameState,
    private readonly server: ServerState,
    private readonly preferences: Preferences,
    private readonly review: ReviewState,
    private readonly analysis: AnalysisState,
  ) {
    // It waits for the position's first verdict, so as not to stand before it in the server's queue.
    const hasVerdict = computed(() => analysis.words.value !== undefined);
    watch([game.current, () => readerKey(preferences), hasVerdict, review.results], () =>
      hasVerdict.value ? this.start() : this.task.cancel(),
    );
  }

  /** A review has the last word, so that no move has two labels on the page. */
  of(node: GameNode): Filed | undefined {
    const reviewed = this.review.moveAt(node);
    return reviewed?.claims.length
      ? {
          reader: readerKey(this.preferences),
          label: shownLabel(reviewed),
          claims: reviewed.claims,
        }
      : this.byNode.get(node);
  }

  start(): void {
    const node = this.node.value;
    if (!node || this.current.value) {
      this.task.cancel();
      return;
    }
    const reader = readerKey(this.preferences);
    const request = {
      ...positionInput(node.parent),
      ...this.analysis.limitsAt(node.parent),
      move: node.move.uci,
      ...readerOf(this.preferences),
    };
    void this.task.run(async (signal) => {
      this.byNode.set(node, { reader, ...(await judgeMove(this.server.client, request, signal)) });
    });
  }
}
