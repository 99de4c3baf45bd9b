<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Problem } from '@/api/problem';
import type { Claim } from '@/api/types';
import { numbered } from '@/chess/notation';
import type { MoveNode } from '@/chess/tree';
import type { Judgement } from '@/state/judgement';
import { labelStyle } from '@/words/labels';
import type { RichText } from '@/words/markdown';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import BoardSentence from './BoardSentence.vue';

const { judgement = undefined, problem = undefined } = defineProps<{
  node: MoveNode;
  judgement?: Judgement;
  problem?: Problem;
}>();
const emit = defineEmits<{ retry: [] }>();
const style = computed(() => judgement && labelStyle(judgement.label));
const isUnfolded = ref(false);

// The heading already gives the label.
const claims = computed(() => {
  const { label, claims = [] } = judgement ?? {};
  const others = claims.filter(
    ({ kind, details }) => kind !== 'move_label' || details.variant !== label,
  );
  return others.length > 0 ? others : claims;
});
// A sound move gets one sentence, which leaves room for the position.
const canFold = computed(() => !style.value?.isError && claims.value.length > 1);
const shown = computed(() => {
  if (!canFold.value || isUnfolded.value) {
    return claims.value;
  }
  return claims.value.filter((claim) => !isEarlierThreat(claim)).slice(0, 1);
});

/** It is told in the present tense, but the move on the board may have parried it. */
function isEarlierThreat({ kind, after }: Claim): boolean {
  return kind === 'threat' && after.length === 0;
}

function wording(claim: Claim): RichText[] {
  return isEarlierThreat(claim)
    ? [{ tag: 'em', children: ['Before this move: '] }, claim.text]
    : [claim.text];
}
</script>

<template>
  <section class="judgement" :data-tone="style?.tone" aria-label="The last move">
    <div class="row">
      <h3>{{ numbered(node.move) }}{{ style?.glyph }}</h3>
      <span v-if="style" class="label">{{ style.name }}</span>
      <button
        v-if="canFold"
        type="button"
        class="button small muted"
        :aria-expanded="isUnfolded"
        @click="isUnfolded = !isUnfolded"
      >
        {{ isUnfolded ? 'Less' : 'More' }}
      </button>
    </div>
    <template v-if="judgement"
      ><BoardSentence
        v-for="claim in shown"
        :key="claim.text"
        :content="wording(claim)"
        :claims="[claim]"
        :origin="node.parent"
    /></template>
    <ProblemNote v-else-if="problem" :problem>
      <button type="button" class="button small outlined" @click="emit('retry')">Try again</button>
    </ProblemNote>
    <WaitingLines v-else label="Judging the move" :count="1" />
  </section>
</template>

<style scoped>
.judgement {
  min-height: 74px;
  margin: 0 -12px;
  padding: 10px 12px 6px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone, var(--muted)) 8%, var(--surface));
}
h3 {
  font: 700 1.0625rem/1.55 var(--serif);
}
.label {
  padding: 2px 8px;
  border-radius: 99px;
  background: var(--tone, var(--muted));
  color: var(--surface);
  font: 600 0.75rem/1.4 var(--sans);
}
.row > button {
  margin: -2px -6px -2px auto;
}
.judgement :deep(.sentence) {
  --highlight: color-mix(in srgb, var(--tone, var(--muted)) 13%, var(--surface));
}
</style>
