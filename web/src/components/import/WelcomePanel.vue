<script setup lang="ts">
// Shown until something is on the board.
import { INITIAL_FEN } from 'chessops/fen';
import { computed } from 'vue';
import { useWorkspace } from '@/state/workspace';
import SampleGrid from './SampleGrid.vue';

const { game } = useWorkspace();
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
</template>

<style scoped>
section {
  padding: 16px clamp(16px, 4vw, 24px) 12px;
  border-bottom: 1px solid var(--rule);
  background: color-mix(in srgb, var(--accent-wash) 55%, var(--surface));
}
p {
  font: italic 1rem/1.45 var(--serif);
}
</style>
