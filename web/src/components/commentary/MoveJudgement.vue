<script setup lang="ts">
import { computed } from 'vue';
import { numbered } from '@/chess/notation';
import type { MoveNode } from '@/chess/tree';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import ClaimList from './ClaimList.vue';

defineProps<{ node: MoveNode }>();
const { judgement } = useWorkspace();
const style = computed(() => judgement.current.value && labelStyle(judgement.current.value.label));
</script>

<template>
  <section class="judgement" :data-tone="style?.tone" aria-label="The last move">
    <h3 class="row">
      {{ numbered(node.move) }}{{ style?.glyph }}
      <span v-if="style" class="label">{{ style.name }}</span>
    </h3>
    <ClaimList
      v-if="judgement.current.value"
      :claims="judgement.current.value.claims"
      :origin="node.parent"
    />
    <ProblemNote v-else-if="judgement.task.problem.value" :problem="judgement.task.problem.value">
      <button type="button" class="button small outlined" @click="judgement.start()">
        Try again
      </button>
    </ProblemNote>
    <WaitingLines v-else label="Judging the move" :count="2" />
  </section>
</template>

<style scoped>
.judgement {
  min-height: 104px;
  padding: 10px 16px 8px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone, var(--muted)) 7%, var(--surface));
}
h3 {
  margin-bottom: 2px;
  font: 700 1.0625rem/1.55 var(--serif);
}
.label {
  padding: 2px 8px;
  border-radius: 99px;
  background: var(--tone, var(--muted));
  color: var(--surface);
  font: 600 0.75rem/1.4 var(--sans);
}
.judgement :deep(.sentence) {
  font-size: 1rem;
}
</style>
