<script setup lang="ts">
import { computed } from 'vue';
import type { MoveToken } from '@/chess/scoresheet';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';

const { token } = defineProps<{ token: MoveToken }>();
const { game, judgement } = useWorkspace();

const isCurrent = computed(() => game.current.value === token.node);
// The annotator's own glyph is not overruled.
const label = computed(() => {
  const judged = token.node.nags.length === 0 ? judgement.of(token.node) : undefined;
  const style = judged && labelStyle(judged.label);
  return style?.glyph ? style : undefined;
});
</script>

<template>
  <button
    type="button"
    :aria-current="isCurrent"
    :tabindex="isCurrent ? 0 : -1"
    :data-tone="label?.tone"
    :title="label?.name"
    @click="game.goTo(token.node)"
  >
    {{ token.text }}{{ label?.glyph }}
  </button>
</template>

<style scoped>
button {
  border-radius: 5px;
  color: var(--tone, inherit);
  font-weight: 500;
  text-align: left;
  outline-offset: -2px;
}
button:hover {
  background: var(--sunken);
}
button[aria-current='true'] {
  background: var(--tone, var(--accent));
  color: var(--surface);
}
</style>
