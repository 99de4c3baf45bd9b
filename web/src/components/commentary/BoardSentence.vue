<script setup lang="ts">
// One sentence, tied to the board by its claims.
import { computed, onUnmounted } from 'vue';
import type { Claim } from '@/api/types';
import type { GameNode } from '@/chess/tree';
import { useWorkspace } from '@/state/workspace';
import type { RichText } from '@/words/markdown';
import { claimLines, claimScene, isEmpty, stepped } from '@/words/scene';
import IconButton from '../ui/IconButton.vue';
import { LinkedText } from './LinkedText';
import { pointing } from './pointing';

const { claims, origin } = defineProps<{
  content: RichText[];
  claims: Claim[];
  /** The root of the claims. */
  origin: GameNode;
}>();
const { preview } = useWorkspace();
const self = Symbol('sentence');

const lines = computed(() => claims.flatMap((claim) => claimLines(origin, claim)));
const scene = computed(() =>
  claims.map((claim) => claimScene(origin, claim)).find((one) => !isEmpty(one)),
);
const hasLine = computed(() => !!scene.value && !!stepped(scene.value, 1));
const isHeld = computed(() => preview.heldOwner.value === self);
const listeners = pointing(preview, () => scene.value, self);

function toggle(): void {
  if (isHeld.value) {
    preview.close();
  } else if (scene.value && getSelection()?.isCollapsed !== false) {
    preview.hold(scene.value, self);
  }
}

function playOut(): void {
  if (scene.value) {
    preview.playOut(scene.value, self);
  }
}

onUnmounted(() => preview.release(self));
</script>

<template>
  <div class="sentence" :class="{ tied: scene, held: isHeld }" v-on="listeners" @click="toggle">
    <div class="text"><LinkedText :content :lines :owner="self" /></div>
    <IconButton
      v-if="hasLine"
      class="small"
      icon="play"
      label="Play this line"
      @click.stop="playOut"
    />
    <IconButton
      v-else-if="scene"
      class="small"
      icon="eye"
      label="Show on the board"
      :aria-pressed="isHeld"
    />
  </div>
</template>

<style scoped>
.sentence {
  display: flex;
  gap: 2px;
  margin: 0 -8px;
  padding: 4px 0 4px 8px;
  border-radius: 8px;
  font: clamp(1rem, 1.18vw, 1.125rem)/1.5 var(--serif);
  transition: background-color 0.12s;
}
.text {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
.text :deep(:is(ul, ol)) {
  padding-left: 1.3em;
}
.text :deep(.move) {
  --move-color: var(--accent);
  font-weight: 700;
}
.tied {
  cursor: pointer;
}
button {
  margin: -2px 0;
  color: var(--muted);
}
.held,
.tied:has(:focus-visible) {
  background: var(--highlight, var(--sunken));
}
.held {
  box-shadow: inset 2px 0 #d98a12;
}
@media (hover: hover) {
  .tied:hover {
    background: var(--highlight, var(--sunken));
  }
}
</style>
