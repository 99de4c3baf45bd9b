<script setup lang="ts">
// One move of the tree. Pointing previews it, and choosing walks there and opens its branches.
import { computed, onUnmounted } from 'vue';
import type { TreeNode } from '@/api/human';
import { numbered, scoreText } from '@/chess/notation';
import { useWorkspace } from '@/state/workspace';
import { percentText } from '@/words/labels';
import { sceneAfter } from '@/words/scene';
import { pointing } from '../commentary/pointing';
import AppIcon from '../ui/AppIcon.vue';

const { node, line } = defineProps<{ node: TreeNode; line: string[]; isOpen: boolean }>();
const emit = defineEmits<{ toggle: [isOpen: boolean] }>();
const { chances, game, preview } = useWorkspace();
const self = Symbol('branch');

const path = computed(() => line.join(' '));
const scene = computed(() => (node.move ? sceneAfter(game.current.value, line) : undefined));
const name = computed(() => {
  const last = scene.value?.steps.at(-1);
  return last ? numbered(last.move) : 'Other moves';
});
const percent = computed(() => Math.round(100 * (node.probability ?? 0)));
const listeners = pointing(preview, () => scene.value, self);

function walk(): void {
  if (scene.value) {
    preview.hold(scene.value, self);
    emit('toggle', true);
  }
}

async function setProbability(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  if (!Number.isNaN(input.valueAsNumber)) {
    await chances.setProbability(path.value, Math.min(Math.max(input.valueAsNumber, 0), 100));
  }
  // What was refused, or left the figure as it was, must not stay in the field.
  if (!chances.amending.busy.value) {
    input.value = String(percent.value);
  }
}

onUnmounted(() => preview.leave(self));
</script>

<template>
  <div class="branch row figures" :class="{ held: preview.heldOwner.value === self }">
    <span class="name row">
      <button
        v-if="node.children"
        type="button"
        class="fold muted"
        :aria-label="`Branches of ${name}`"
        :aria-expanded="isOpen"
        @click="emit('toggle', !isOpen)"
      >
        <AppIcon name="next" />
      </button>
      <span v-else class="fold" />
      <button v-if="scene" type="button" class="move" v-on="listeners" @click="walk">
        {{ name }}
      </button>
      <span v-else class="muted">{{ name }}</span>
      <span v-if="node.chosen" class="best">best</span>
    </span>
    <label
      v-if="node.probability !== undefined"
      class="figure row"
      :class="{ edited: chances.result.value?.edited.includes(path) }"
    >
      <input
        type="number"
        min="0"
        max="100"
        :value="percent"
        :aria-label="`Probability of ${name}, in percent`"
        @change="setProbability"
      />%
    </label>
    <span class="figure muted">{{ node.evaluation ? scoreText(node.evaluation) : '' }}</span>
    <b class="figure">{{ percentText(node.value) }}</b>
  </div>
</template>

<style scoped>
.branch {
  min-height: 28px;
  border-radius: 6px;
  font-size: 0.8125rem;
}
.held {
  background: var(--preview-wash);
}
.name {
  flex: 1;
  gap: 2px;
  min-width: 0;
  white-space: nowrap;
}
.fold {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
}
[aria-expanded='true'] svg {
  rotate: 90deg;
}
.move {
  min-width: 24px;
  height: 24px;
  color: var(--accent);
  font-weight: 700;
}
.best {
  margin-left: 4px;
  color: var(--muted);
  font: italic 0.8125rem var(--serif);
}
.figure {
  flex: none;
  gap: 1px;
  width: var(--figure-width);
  text-align: right;
}
input {
  width: 100%;
  height: 24px;
  padding: 0 4px;
  border: 1px solid var(--rule);
  border-radius: 5px;
  background: none;
  text-align: right;
  appearance: textfield;
}
input::-webkit-inner-spin-button {
  display: none;
}
.edited input {
  border-color: var(--preview);
  color: var(--preview);
  font-weight: 700;
}
</style>
