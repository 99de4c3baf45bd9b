<script setup lang="ts">
// Says that the board is not at the game's position, and leads back.
import { useWorkspace } from '@/state/workspace';
import { caption, type Scene } from '@/words/scene';
import IconButton from '../ui/IconButton.vue';

defineProps<{ scene: Scene }>();
const { preview, game } = useWorkspace();
</script>

<template>
  <div class="bar row" role="group" aria-label="Preview">
    <p role="status" class="row">
      <strong class="eyebrow">Preview</strong>
      <span class="caption clipped"
        ><bdi>{{ caption(scene, game.current.value) }}</bdi></span
      >
    </p>
    <div v-if="preview.isWalking.value" class="actions">
      <IconButton icon="previous" label="Previous move of the line" @click="preview.step(-1)" />
      <IconButton
        :icon="preview.playing.value ? 'pause' : 'play'"
        :label="preview.playing.value ? 'Pause' : 'Play'"
        @click="preview.togglePlaying()"
      />
      <IconButton icon="next" label="Next move of the line" @click="preview.step(1)" />
      <button
        v-if="game.freedom.value === 'analysing'"
        type="button"
        class="button small"
        title="Add these moves to the game"
        @click="preview.keep()"
      >
        Keep
      </button>
      <button
        type="button"
        class="button small back"
        title="Back to the position (Esc)"
        @click="preview.close()"
      >
        Back
      </button>
    </div>
  </div>
</template>

<style scoped>
.bar {
  padding: 0 6px 0 12px;
  border-radius: var(--radius);
  background: var(--preview-wash);
  color: var(--preview);
  container-type: inline-size;
}
p {
  flex: 1;
  min-width: 0;
}
strong {
  color: inherit;
}
/* A long line is cut at its start, since its last move is the one on the board. */
.caption {
  direction: rtl;
  color: var(--ink);
}
.actions {
  display: flex;
  align-items: center;
}
.actions .square {
  min-width: 30px;
}
.back,
.back:hover:enabled {
  margin-left: 4px;
  background: var(--preview);
  color: var(--surface);
}
@container (max-width: 400px) {
  p:not(:only-child) {
    flex-direction: column;
    align-items: flex-start;
    gap: 0;
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .caption {
    max-width: 100%;
  }
}
</style>
