import { computed, reactive, type Ref, ref, shallowRef, watch } from 'vue';
import type { Client } from '@/api/client';
import type { Chances, Source } from '@/api/human';
import { positionOf } from '@/chess/rules';
import { type GameNode, positionInput } from '@/chess/tree';
import { download } from './download';
import { type Preferences, readerKey } from './preferences';
import { pause, SKIMMING_MS, useTask } from './task';

/** The server takes no more moves to weigh besides its own. */
const MOST_TRIES = 4;

interface Result {
  node: GameNode;
  terms: string;
  tries: string[];
  /** As it came, before any change of a probability. */
  original: Chances;
  chances: Chances;
  /** The paths of the replies whose probability the user set. */
  edited: string[];
}

/**
 * The practical chances in the position on show. A node of the tree is named by its path: the moves
 * that lead to it, with spaces between, which is also how the server names it.
 */
export class ChancesState {
  private readonly filed = new WeakMap<GameNode, Result>();
  /** Percentages by path, typed but not yet answered. A later request has to repeat them. */
  private readonly pending = new Map<string, number>();
  private editing = Promise.resolve();
  private readonly terms = computed(
    () => `${readerKey(this.preferences)} ${this.preferences.opponentRating} ${this.source.value}`,
  );

  readonly task = useTask();
  /** Work on a result that stays on show meanwhile. */
  readonly amending = useTask();
  readonly source = ref<Source>('human');
  readonly result = shallowRef<Result>();
  /** The paths that the user opened or closed. Other nodes are open if they are the strategy's. */
  readonly unfolded = reactive(new Map<string, boolean>());
  readonly isOver = computed(() => !!this.node.value && positionOf(this.node.value.fen).isEnd());

  constructor(
    private readonly node: Ref<GameNode | undefined>,
    private readonly client: Client,
    private readonly preferences: Preferences,
  ) {
    watch([node, this.terms], () => void this.start(), { flush: 'sync' });
  }

  async start(): Promise<void> {
    const node = this.node.value;
    const filed = node && this.filed.get(node);
    this.task.cancel();
    this.amending.cancel();
    this.pending.clear();
    this.unfolded.clear();
    this.result.value = filed?.terms === this.terms.value ? filed : undefined;
    if (node && !this.result.value && !this.isOver.value) {
      await this.task.run(async (signal) => {
        await pause(SKIMMING_MS, signal);
        await this.grow(node, filed?.tries ?? [], signal);
      });
    }
  }

  /** Grows the tree again with that move among the candidates. */
  async weigh(move: string): Promise<void> {
    await this.amend(({ node, tries }, signal) => {
      this.pending.clear();
      this.unfolded.set(move, true);
      const others = tries.filter((other) => other !== move);
      return this.grow(node, [...others, move].slice(-MOST_TRIES), signal);
    });
  }

  /** The reply's siblings share the rest. */
  setProbability(path: string, percent: number): Promise<void> {
    this.pending.set(path, percent);
    this.editing = this.amend((result, signal) =>
      this.applyPending(result, signal).finally(() => signal.aborted || this.pending.clear()),
    );
    return this.editing;
  }

  reset(): void {
    this.amending.cancel();
    this.pending.clear();
    if (this.result.value) {
      this.show({ ...this.result.value, chances: this.result.value.original, edited: [] });
    }
  }

  async save(format: 'svg' | 'csv'): Promise<void> {
    // The click that asks for this may also be the one that ends an edit.
    await this.editing;
    await this.amend(async ({ chances }, signal) => {
      const content = await this.client.blob('tree', { tree: chances.tree, format }, signal);
      download(content, 'chances', format);
    });
  }

  private async amend(work: (result: Result, signal: AbortSignal) => Promise<void>): Promise<void> {
    const result = this.result.value;
    if (result) {
      await this.amending.run((signal) => work(result, signal));
    }
  }

  private async applyPending(result: Result, signal: AbortSignal): Promise<void> {
    const paths = [...this.pending.keys()];
    const set = [...this.pending].map(([path, percent]) => `${path}=${percent}%`);
    const chances = await this.ask(result.node, { tree: result.chances.tree, set }, signal);
    // The branches must stay in sight even if they are no longer the best.
    for (const moves of paths.map((path) => path.split(' '))) {
      moves.forEach((_, end) => this.unfolded.set(moves.slice(0, end).join(' '), true));
    }
    this.show({ ...result, chances, edited: [...result.edited, ...paths] });
  }

  private async grow(node: GameNode, tries: string[], signal: AbortSignal): Promise<void> {
    const chances = await this.ask(node, { source: this.source.value, tries }, signal);
    this.show({ node, terms: this.terms.value, tries, original: chances, chances, edited: [] });
  }

  private async ask(node: GameNode, fields: object, signal: AbortSignal): Promise<Chances> {
    const { level, rating, opponentRating } = this.preferences;
    const request = { ...positionInput(node), level, rating: opponentRating, own_rating: rating };
    const chances = await this.client.json<Chances>('chances', { ...request, ...fields }, signal);
    signal.throwIfAborted();
    return chances;
  }

  private show(result: Result): void {
    this.filed.set(result.node, result);
    this.result.value = result;
  }
}
