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
  /** Changes take turns, each on the tree that the last one left. */
  private queue: Promise<unknown> = Promise.resolve();
  /** Rises when the changes that wait are no longer wanted. */
  private round = 0;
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
    this.dropChanges();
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
      this.unfolded.set(move, true);
      const others = tries.filter((other) => other !== move);
      return this.grow(node, [...others, move].slice(-MOST_TRIES), signal);
    });
  }

  /** The reply's siblings share the rest. */
  async setProbability(path: string, percent: number): Promise<void> {
    await this.amend(async (result, signal) => {
      const change = { tree: result.chances.tree, set: [`${path}=${percent}%`] };
      const chances = await this.ask(result.node, change, signal);
      // The branch must stay in sight even if it is no longer the best.
      const moves = path.split(' ');
      moves.forEach((_, end) => this.unfolded.set(moves.slice(0, end).join(' '), true));
      this.show({ ...result, chances, edited: [...result.edited, path] });
    });
  }

  reset(): void {
    this.dropChanges();
    if (this.result.value) {
      this.show({ ...this.result.value, chances: this.result.value.original, edited: [] });
    }
  }

  async save(format: 'svg' | 'csv'): Promise<void> {
    await this.amend(async ({ chances }, signal) => {
      const content = await this.client.blob('tree', { tree: chances.tree, format }, signal);
      download(content, 'chances', format);
    });
  }

  private async amend(work: (result: Result, signal: AbortSignal) => Promise<void>): Promise<void> {
    const round = this.round;
    this.queue = this.queue.then(() => {
      const result = this.result.value;
      return result && round === this.round && this.amending.run((signal) => work(result, signal));
    });
    await this.queue;
  }

  private dropChanges(): void {
    this.round++;
    this.amending.cancel();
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
