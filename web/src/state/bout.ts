import { computed, ref, watch, watchEffect } from 'vue';
import type { Client } from '@/api/client';
import type { Reply } from '@/api/human';
import { positionOf, sideToMove } from '@/chess/rules';
import { endOfLine, followMoves, type Game, newGame, pathTo, positionInput } from '@/chess/tree';
import { type BoutRecord, endingOf, type Standing, tagsOf, type Terms } from '@/sparring/record';
import { GameState } from './game';
import { PreviewState } from './preview';
import { pause, useTask } from './task';

// An answer that comes at once is easily missed.
const LEAST_REPLY_MS = 500;

/** One game against the sparring partner, on a board of its own. It has no variations. */
export class BoutState {
  private readonly standing = ref<Standing>('ongoing');

  readonly terms: Terms;
  readonly game = new GameState();
  readonly preview = new PreviewState(this.game);
  readonly task = useTask();
  /** The game's last position, wherever the board is. */
  readonly tip = computed(() => endOfLine(this.game.tree.value.root));
  readonly ownLastMove = computed(() =>
    pathTo(this.tip.value).findLast(({ move }) => move.side === this.terms.side),
  );
  readonly ending = computed(() =>
    endingOf(this.standing.value, this.terms.side, sideToMove(this.tip.value.fen)),
  );
  readonly isOwnTurn = computed(
    () => !this.ending.value && sideToMove(this.tip.value.fen) === this.terms.side,
  );
  readonly record = computed((): BoutRecord => ({
    ...this.terms,
    moves: pathTo(this.tip.value).map(({ move }) => move.uci),
    standing: this.standing.value,
  }));

  constructor(
    { moves, standing, ...terms }: BoutRecord,
    private readonly client: Client,
  ) {
    const game = newGame(terms.fen, tagsOf(terms));
    this.terms = terms;
    this.standing.value = standing;
    this.game.open(game, followMoves(game.root, moves));
    this.game.orientation.value = terms.side;
    watchEffect(() => {
      const isAtTip = this.game.current.value === this.tip.value;
      this.game.freedom.value = this.isOwnTurn.value && isAtTip ? 'on_turn' : 'waiting';
    });
    watch([this.tip, this.standing], () => void this.answer(), { immediate: true });
  }

  /** Lets the opponent move, if it is their turn. */
  async answer(): Promise<void> {
    const tip = this.tip.value;
    this.task.cancel();
    if (this.ending.value || this.isOwnTurn.value) {
      return;
    }
    const { rating, seed } = this.terms;
    await this.task.run(async (signal) => {
      const [{ move, status }] = await Promise.all([
        this.client.json<Reply>('play', { ...positionInput(tip), rating, seed }, signal),
        pause(positionOf(tip.fen).isEnd() ? 0 : LEAST_REPLY_MS, signal),
      ]);
      signal.throwIfAborted();
      this.game.play(move ? [move] : [], tip);
      this.standing.value = status;
    });
  }

  /** Undoes the user's last move, and the answer to it. */
  takeBack(): void {
    if (this.ownLastMove.value) {
      this.task.cancel();
      this.game.remove(this.ownLastMove.value);
      this.standing.value = 'ongoing';
    }
  }

  resign(): void {
    this.standing.value = 'resigned';
  }

  /** A copy for the analysis board, where it may gain variations. */
  toGame(): Game {
    const tags = tagsOf(this.terms).set('Result', this.ending.value?.result ?? '*');
    const game = newGame(this.terms.fen, tags);
    followMoves(game.root, this.record.value.moves);
    return game;
  }
}
