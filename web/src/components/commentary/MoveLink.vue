<script setup lang="ts">
// A move in running text: pointing previews it, and choosing it plays its line out from there.
import { computed, onUnmounted } from 'vue';
import { useWorkspace } from '@/state/workspace';
import { type Scene, situationOf } from '@/words/scene';
import { pointing } from './pointing';

const { scene, owner } = defineProps<{ scene: Scene; owner?: symbol }>();
const { preview } = useWorkspace();
const self = Symbol('move');
const listeners = pointing(preview, () => scene, self);

const isOnBoard = computed(() => {
  const shown = preview.scene.value;
  return (
    preview.heldOwner.value === owner &&
    preview.isWalking.value &&
    !!shown &&
    situationOf(shown).fen === situationOf(scene).fen
  );
});

function playOut(): void {
  preview.playOut(scene, owner);
}

onUnmounted(() => preview.leave(self));
</script>

<!-- Not a button element, which could be parted from the punctuation after it. -->
<template>
  <span
    role="button"
    tabindex="0"
    class="move"
    :class="{ shown: isOnBoard }"
    v-on="listeners"
    @click.stop="playOut"
    @keydown.enter.space.prevent="playOut"
    ><slot
  /></span>
</template>

<style scoped>
.move {
  margin: 0 -2px;
  padding: 1px 2px;
  border-radius: 4px;
  color: var(--move-color, inherit);
  white-space: nowrap;
  cursor: pointer;
}
.move.shown {
  background: var(--preview);
  color: var(--surface);
}
@media (hover: hover) {
  .move:not(.shown):hover {
    background: var(--preview-wash);
    color: var(--preview);
  }
}
</style>
