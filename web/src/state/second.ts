import { computed, shallowReactive, shallowRef, watch } from 'vue';
import type { Client } from '@/api/client';
import { explainOnce, judgeMove } from '@/api/explain';
import type { Claim, Judgement } from '@/api/types';
import { play } from '@/chess/rules';
import { type GameNode, isMoveNode, type MoveNode, positionInput } from '@/chess/tree';
import { pointAtMover } from '@/words/scene';
import type { BoutState } from './bout';
import { type Preferences, readerOf } from './preferences';
import { useTask } from './task';

const PUNISHABLE_LABELS = ['mistake', 'blunder'];

interface Hint {
  origin: GameNode;
  text: string;
  /** The whole explanation, which a second request for help reveals. */
  claims: Claim[];
  isRevealed: boolean;
}

/** The user's second in a sparring game: it gives hints, and a word after each move if wanted. */
export class SecondState {
  private readonly judged = shallowReactive(new WeakMap<MoveNode, Judgement>());
  private readonly lastReply = computed(() => {
    const tip = this.bout.tip.value;
    return this.bout.isOwnTurn.value && isMoveNode(tip) ? tip : undefined;
  });

  readonly judging = useTask();
  readonly hinting = useTask();
  readonly hint = shallowRef<Hint>();
  readonly judgement = computed(() => {
    const node = this.bout.ownLastMove.value;
    return node && this.judged.get(node);
  });
  /** The opponent's last move, if it is an error. How to punish it is left to the user. */
  readonly gift = computed(() => {
    const node = this.lastReply.value;
    const label = (node && this.judged.get(node)?.label) ?? '';
    return node && PUNISHABLE_LABELS.includes(label) ? { node, label } : undefined;
  });

  constructor(
    private readonly bout: BoutState,
    private readonly client: Client,
    private readonly preferences: Preferences,
  ) {
    const watching = useTask();
    const ifWanted = (node?: MoveNode): MoveNode | undefined =>
      preferences.coachSpeaks ? node : undefined;
    watch(
      () => ifWanted(bout.ownLastMove.value),
      (node) => void this.judging.run((signal) => this.judge(node, signal)),
      { immediate: true },
    );
    watch(
      () => ifWanted(this.lastReply.value),
      (node) => void watching.run((signal) => this.judge(node, signal)),
      { immediate: true },
    );
    watch([bout.tip, bout.isOwnTurn], () => {
      this.hinting.cancel();
      this.hint.value = undefined;
    });
  }

  async judgeAgain(): Promise<void> {
    await this.judging.run((signal) => this.judge(this.bout.ownLastMove.value, signal));
  }

  /** First marks the man to move. Asked again, it explains the position. */
  async help(): Promise<void> {
    const origin = this.bout.tip.value;
    this.bout.game.goTo(origin);
    if (this.hint.value) {
      this.hint.value = { ...this.hint.value, isRevealed: true };
      return;
    }
    await this.hinting.run(async (signal) => {
      const request = { ...positionInput(origin), ...readerOf(this.preferences) };
      const { lines, claims } = await explainOnce(this.client, request, signal);
      const { text, scene } = pointAtMover(origin, play(origin.fen, lines[0]?.moves[0] ?? ''));
      this.hint.value = { origin, text, claims, isRevealed: false };
      this.bout.preview.hold(scene, this);
    });
  }

  private async judge(node: MoveNode | undefined, signal: AbortSignal): Promise<void> {
    if (!node || this.judged.has(node)) {
      return;
    }
    const request = {
      ...positionInput(node.parent),
      ...readerOf(this.preferences),
      move: node.move.uci,
    };
    this.judged.set(node, await judgeMove(this.client, request, signal));
  }
}
