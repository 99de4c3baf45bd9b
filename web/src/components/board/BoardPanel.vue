<script setup lang="ts">
import { opposite } from 'chessops/util';
import { step } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';
import BoardControls from './BoardControls.vue';
import BoardFoot from './BoardFoot.vue';
import EvalBar from './EvalBar.vue';
import GameBoard from './GameBoard.vue';
import PlayerPlate from './PlayerPlate.vue';

// A notch of a mouse wheel is a move; a touchpad's small steps add up to one.
const WHEEL_PIXELS_PER_MOVE = 50;

const workspace = useWorkspace();
const { game, preview } = workspace;
let scrolled = 0;

function onWheel(event: WheelEvent): void {
  if (event.ctrlKey) {
    return;
  }
  event.preventDefault();
  scrolled +=
    event.deltaMode === WheelEvent.DOM_DELTA_PIXEL
      ? event.deltaY
      : event.deltaY * WHEEL_PIXELS_PER_MOVE;
  if (Math.abs(scrolled) >= WHEEL_PIXELS_PER_MOVE) {
    step(workspace, scrolled > 0 ? 1 : -1);
    scrolled = 0;
  }
}
</script>

<template>
  <section class="panel" aria-label="Board">
    <PlayerPlate class="plate" :side="opposite(game.orientation.value)" />
    <EvalBar class="bar" />
    <GameBoard @wheel="onWheel" />
    <PlayerPlate class="plate" :side="game.orientation.value" />
    <BoardFoot class="foot"><BoardControls :inert="preview.isWalking.value" /></BoardFoot>
  </section>
</template>

<style scoped>
.panel {
  --bar: 12px;
  --beside-bar: 10px;
  display: grid;
  grid-template-columns: var(--bar) minmax(0, 1fr);
  place-content: start center;
  column-gap: var(--beside-bar);
}
.panel > * {
  grid-column: 2;
}
.panel > .bar {
  grid-column: 1;
}

/* Chessground rounds its squares down to whole pixels, and the bar should end where they do. */
@supports (width: round(down, 1px, 1px)) {
  .panel {
    grid-template-columns: var(--bar) round(down, 100% - var(--bar) - var(--beside-bar), 8px);
  }
}

@media (max-width: 819px), (max-height: 500px) {
  .panel {
    --bar: 8px;
    --beside-bar: 6px;
  }
  .panel > .plate {
    display: none;
  }
  .panel > .foot {
    grid-column: span 2;
  }
}
</style>
