<script setup lang="ts">
// The way in: samples while the board is blank, and the review at the start of a game.
import { INITIAL_FEN } from 'chessops/fen';
import { computed } from 'vue';
import { showView } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';
import SampleGrid from './SampleGrid.vue';

const workspace = useWorkspace();
const { game, review } = workspace;
const isAtStartOfGame = computed(() => !game.lastMove && review.line.value.length > 0);
const isBlank = computed(() => {
  const { root } = game.tree.value;
  return root.fen === INITIAL_FEN && root.children.length === 0;
});
</script>

<template>
  <section v-if="isBlank" class="stack" aria-label="Welcome">
    <p>
      Move a piece, paste a game or try a sample. Then point at any sentence, or tap it, to see it
      on the board.
    </p>
    <SampleGrid />
  </section>
  <div v-else-if="isAtStartOfGame && !review.results.value" class="offer row spread">
    <p>Where did this game turn?</p>
    <button type="button" class="button primary" @click="showView(workspace, 'review')">
      Review it
    </button>
  </div>
</template>

<style scoped>
section,
.offer {
  padding: 16px clamp(16px, 4vw, 24px) 12px;
  border-bottom: 1px solid var(--rule);
  background: color-mix(in srgb, var(--accent-wash) 55%, var(--surface));
}
p {
  font: italic 1rem/1.45 var(--serif);
}
</style>
