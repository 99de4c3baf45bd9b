import { computed, ref, shallowRef, watch } from 'vue';
import type { Client } from '@/api/client';
import { judgeMove } from '@/api/explain';
import type { Level } from '@/api/types';
import { newGame, pathTo } from '@/chess/tree';
import { type Exercise, type Feedback, feedbackOn, isSuccess } from '@/review/exercise';
import { pointAtMover } from '@/words/scene';
import { GameState } from './game';
import type { Mark } from './practice';
import { PreviewState } from './preview';
import { useTask } from './task';

/** Work on one exercise, on a board of its own that no analysis follows. */
export class AttemptState {
  private wasHelped = false;

  readonly game = new GameState();
  readonly preview = new PreviewState(this.game);
  readonly task = useTask();
  /** The attempt. Moves after it only explore. */
  readonly node = computed(() => pathTo(this.game.current.value)[0]);
  readonly feedback = shallowRef<Feedback>();
  readonly isRevealed = ref(false);
  readonly hint = ref('');
  /** Set once the exercise is over, after which the answer may be seen. */
  readonly mark = ref<Mark>();

  constructor(
    readonly exercise: Exercise,
    private readonly client: Client,
    private readonly level: Level,
  ) {
    const game = newGame(exercise.start.fen, exercise.tags);
    game.root.move = exercise.start.move;
    this.game.open(game, game.root);
    this.game.orientation.value = exercise.played.step.move.side;
    watch(this.node, () => void this.judge(), { flush: 'sync' });
  }

  async judge(): Promise<void> {
    const move = this.node.value?.move.uci;
    this.task.cancel();
    this.feedback.value = undefined;
    if (!move) {
      return;
    }
    const request = { ...this.exercise.position, move, level: this.level };
    await this.task.run(async (signal) => {
      this.hear(feedbackOn(this.exercise, move, await judgeMove(this.client, request, signal)));
    });
  }

  takeBack(): void {
    this.preview.close();
    this.game.jump(-1);
  }

  /** Marks the man that should move. */
  giveHint(): void {
    this.wasHelped = true;
    this.takeBack();
    const { text, scene } = pointAtMover(this.game.current.value, this.exercise.solution[0]);
    this.hint.value = text;
    this.preview.hold(scene, this);
  }

  reveal(): void {
    this.mark.value ??= 'shown';
    this.isRevealed.value = true;
    this.takeBack();
    this.game.play(this.exercise.solution.slice(0, 1).map((step) => step.move.uci));
  }

  private hear(feedback: Feedback): void {
    this.feedback.value = feedback;
    if (isSuccess(feedback.outcome)) {
      this.mark.value ??= this.wasHelped ? 'helped' : 'clean';
    } else {
      this.wasHelped = true;
    }
  }
}
