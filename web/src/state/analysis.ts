import { computed, shallowRef, watch } from 'vue';
import type { ExplainEvents, Explanation, Progress } from '@/api/types';
import { type GameNode, positionInput } from '@/chess/tree';
import type { GameState } from './game';
import { type Preferences, readerKey, readerOf } from './preferences';
import type { ServerState } from './server';
import { pause, SKIMMING_MS, useTask } from './task';

// One round, of four times the server's usual effort, follows the first explanation.
const DEEPEN_ROUNDS = 1;
const DEEPER_FACTOR = 4;

interface Result {
  reader: string;
  /** The first verdict, until the explanation replaces it. */
  words?: Explanation;
  isExplained: boolean;
  progress?: Progress;
  /** In multiples of the server's usual effort. */
  effort: number;
  /** Whether the words come from that effort. A busy server leaves the deeper round out. */
  isDeepened?: boolean;
}

/** The search and the explanation of the current position, which follow it by themselves. */
export class AnalysisState {
  private readonly finished = new WeakMap<GameNode, Result>();
  private readonly result = shallowRef<Result>();
  private lastChange = -Infinity;

  readonly task = useTask();
  readonly words = computed(() => this.result.value?.words);
  readonly isExplained = computed(() => this.result.value?.isExplained ?? false);
  readonly progress = computed(() => this.result.value?.progress);
  readonly canGoDeeper = computed(() => {
    const limits = this.server.info.value?.limits;
    const effort = this.result.value?.effort ?? Infinity;
    return (
      !!limits?.default_nodes &&
      this.words.value?.status === 'ongoing' &&
      effort * limits.default_nodes < limits.max_nodes
    );
  });

  constructor(
    private readonly game: GameState,
    private readonly server: ServerState,
    private readonly preferences: Preferences,
  ) {
    // At once, so that no render pairs a position with the last one's words.
    watch([game.current, () => readerKey(preferences)], () => this.start(), {
      immediate: true,
      flush: 'sync',
    });
  }

  start(): void {
    const reader = readerKey(this.preferences);
    const known = this.finished.get(this.game.current.value);
    const isSkimming = performance.now() - this.lastChange < SKIMMING_MS;
    this.lastChange = performance.now();
    if (known?.reader === reader) {
      this.task.cancel();
      this.result.value = known;
      return;
    }
    const empty = {
      reader,
      isExplained: false,
      progress: known?.progress,
      effort: DEEPER_FACTOR ** DEEPEN_ROUNDS,
    };
    this.result.value = empty;
    void this.task.run(async (signal) => {
      if (isSkimming) {
        await pause(SKIMMING_MS, signal);
      }
      await this.search(empty, { deepen: DEEPEN_ROUNDS }, signal);
    });
  }

  goDeeper(): void {
    const limits = this.server.info.value?.limits;
    const shown = this.result.value;
    if (limits && shown) {
      const effort = shown.effort * DEEPER_FACTOR;
      const nodes = Math.min(effort * limits.default_nodes, limits.max_nodes);
      void this.task.run((signal) => this.search({ ...shown, effort }, { nodes }, signal));
    }
  }

  /**
   * The limits of the search that explained the node. A question or a move there is searched with the
   * same, or it could fault the very move that the commentary advised.
   */
  limitsAt(node: GameNode): { nodes?: number } {
    const limits = this.server.info.value?.limits;
    const known = this.finished.get(node);
    // A server whose usual effort is a time or a depth has no usual nodes.
    return limits?.default_nodes && known?.isDeepened
      ? { nodes: Math.min(known.effort * limits.default_nodes, limits.max_nodes) }
      : {};
  }

  private async search(start: Result, limits: object, signal: AbortSignal): Promise<void> {
    const node = this.game.current.value;
    let result = start;
    const show = (change: Partial<Result>): void => {
      this.result.value = result = { ...result, ...change };
    };
    // Each round starts shallow again, which should not undo what is on show.
    const deepest = (progress: Progress): Progress =>
      result.progress && result.progress.depth > progress.depth ? result.progress : progress;
    const request = {
      ...positionInput(node),
      ...limits,
      ...readerOf(this.preferences),
      voice: 'builtin',
    };
    await this.server.client.stream<ExplainEvents>('explain', request, signal, {
      verdict: (verdict) => show({ words: result.words ?? verdict, progress: deepest(verdict) }),
      lines: (progress) => show({ progress: deepest(progress) }),
      explanation: (words) =>
        show({ words, isExplained: true, isDeepened: result.isExplained, progress: words }),
    });
    this.finished.set(node, result);
  }
}
