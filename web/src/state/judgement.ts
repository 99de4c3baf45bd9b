import { computed, shallowReactive, watch } from 'vue';
import type { Claim, ExplainEvents, Level } from '@/api/types';
import { PASS } from '@/chess/rules';
import { type GameNode, positionInput } from '@/chess/tree';
import { shownLabel } from '@/review/course';
import type { AnalysisState } from './analysis';
import type { GameState } from './game';
import type { Preferences } from './preferences';
import type { ReviewState } from './review';
import type { ServerState } from './server';
import { useTask } from './task';

export interface Judgement {
  level: Level;
  label: string;
  /** Their root is the position before the move. */
  claims: Claim[];
}

/** The judgement of the move that led to the current position. */
export class JudgementState {
  private readonly byNode = shallowReactive(new WeakMap<GameNode, Judgement>());
  readonly task = useTask();
  /** The move to judge. A pass is none. */
  readonly node = computed(() =>
    this.game.lastMove?.move.uci === PASS ? undefined : this.game.lastMove,
  );
  readonly current = computed(() => {
    const known = this.of(this.game.current.value);
    return known?.level === this.preferences.level ? known : undefined;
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
    watch([game.current, () => preferences.level, hasVerdict, review.results], () =>
      hasVerdict.value ? this.start() : this.task.cancel(),
    );
  }

  /** A review has the last word, so that no move has two labels on the page. */
  of(node: GameNode): Judgement | undefined {
    const reviewed = this.review.moveAt(node);
    return reviewed?.claims.length
      ? { level: this.preferences.level, label: shownLabel(reviewed), claims: reviewed.claims }
      : this.byNode.get(node);
  }

  start(): void {
    const node = this.node.value;
    if (!node || this.current.value) {
      this.task.cancel();
      return;
    }
    const { level } = this.preferences;
    const request = {
      ...positionInput(node.parent),
      ...this.analysis.limitsAt(node.parent),
      move: node.move.uci,
      level,
      voice: 'builtin',
    };
    void this.task.run((signal) =>
      this.server.client.stream<Pick<ExplainEvents, 'explanation'>>('explain', request, signal, {
        explanation: ({ move, claims }) =>
          this.byNode.set(node, { level, label: move?.label ?? '', claims }),
      }),
    );
  }
}
