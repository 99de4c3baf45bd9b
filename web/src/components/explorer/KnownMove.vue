<script setup lang="ts">
// The head of a row: pointing draws the move, and choosing plays it.
import { onUnmounted } from 'vue';
import type { NamedMove } from '@/api/knowledge';
import { play } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import { moveArrow, NO_MARKS, type Scene } from '@/words/scene';
import { pointing } from '../commentary/pointing';

const { known } = defineProps<{ known: NamedMove }>();
const { game, preview } = useWorkspace();
const self = Symbol('known move');

function scene(): Scene {
  const origin = game.current.value;
  const marks = { ...NO_MARKS, arrows: moveArrow(play(origin.fen, known.move)) };
  return { origin, steps: [], ply: 0, marked: { ply: 0, marks } };
}

const listeners = pointing(preview, scene, self);

function choose(): void {
  // This button goes with the position, and the keyboard must not lose its place.
  document.getElementById('explorer-view')?.focus({ preventScroll: true });
  game.play([known.move]);
}

onUnmounted(() => preview.leave(self));
</script>

<template>
  <th scope="row">
    <button type="button" class="button small" v-on="listeners" @click="choose">
      {{ known.san }}
    </button>
  </th>
</template>

<style scoped>
button {
  margin-left: -9px;
  color: var(--accent);
  font-weight: 700;
}
</style>
