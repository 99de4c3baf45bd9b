<script setup lang="ts">
// The board of the game: it shows the position or a preview, and takes moves in either.
import type { Config } from '@lichess-org/chessground/config';
import type { DrawShape } from '@lichess-org/chessground/draw';
import type { Key } from '@lichess-org/chessground/types';
import type { Role, SquareName } from 'chessops/types';
import { roleToChar } from 'chessops/util';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import { describePosition } from '@/chess/notation';
import { destinations, isPromotion, play, positionOf, sideToMove } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import { marksOf, moveArrow, NO_MARKS } from '@/words/scene';
import ChessBoard from './ChessBoard.vue';
import PromotionPicker from './PromotionPicker.vue';
import { arrowShapes, commentShapes, squareClasses } from './shapes';

const { game, preview, analysis, preferences } = useWorkspace();
const board = useTemplateRef('board');
const promotion = shallowRef<{ from: SquareName; to: SquareName }>();

const fen = computed(() => preview.situation.value.fen);
const marks = computed(() => (preview.scene.value ? marksOf(preview.scene.value) : NO_MARKS));
const bestMove = computed(() =>
  preferences.bestMoveArrow ? analysis.progress.value?.lines[0]?.moves[0] : undefined,
);

function shapes(): DrawShape[] {
  if (preview.scene.value) {
    return arrowShapes(marks.value.arrows);
  }
  const hint = moveArrow(bestMove.value ? play(fen.value, bestMove.value) : undefined);
  return [...arrowShapes(hint, 'hint'), ...commentShapes(game.current.value.comments)];
}

function onMove(origin: Key, destination: Key): void {
  const [from, to] = [origin as SquareName, destination as SquareName];
  if (isPromotion(fen.value, from, to)) {
    promotion.value = { from, to };
  } else {
    preview.keep(from + to);
  }
}

const config = computed((): Config => ({
  fen: fen.value,
  orientation: game.orientation.value,
  turnColor: sideToMove(fen.value),
  check: positionOf(fen.value).isCheck(),
  lastMove: preview.situation.value.move?.squares.slice() ?? [],
  highlight: { custom: squareClasses(marks.value) },
  drawable: { autoShapes: shapes() },
  autoCastle: false,
  movable: {
    free: false,
    color: sideToMove(fen.value),
    dests: preview.acceptsMoves.value ? destinations(fen.value) : new Map(),
    events: { after: onMove },
  },
}));

function promote(role?: Role): void {
  const move = promotion.value;
  promotion.value = undefined;
  if (move && role) {
    preview.keep(move.from + move.to + roleToChar(role));
  } else {
    board.value?.api()?.set(config.value);
  }
}

watch(fen, () => (promotion.value = undefined));
</script>

<template>
  <div
    class="game-board"
    :class="{ previewing: preview.isElsewhere.value, marked: preview.scene.value }"
    :data-fen="fen"
  >
    <ChessBoard ref="board" :config :label="`Board. ${describePosition(fen)}`" />
    <PromotionPicker
      v-if="promotion"
      :square="promotion.to"
      :side="sideToMove(fen)"
      :orientation="game.orientation.value"
      @choose="promote"
    />
  </div>
</template>

<style scoped>
.game-board {
  position: relative;
}
.marked {
  --arrow-opacity: 0.82;
}
.previewing {
  --light-square: var(--light-square-preview);
  --dark-square: var(--dark-square-preview);
}
.previewing :deep(cg-board) {
  outline: 2px solid var(--preview);
}
</style>
