<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Problem } from '@/api/problem';
import type { Claim, Judgement } from '@/api/types';
import type { MoveNode } from '@/chess/tree';
import { labelStyle } from '@/words/labels';
import type { RichText } from '@/words/markdown';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import BoardSentence from './BoardSentence.vue';
import MoveCard from './MoveCard.vue';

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
  <MoveCard class="judgement" :node :label="style" aria-label="The last move">
    <template #tools>
      <button
        v-if="canFold"
        type="button"
        class="button small muted"
        :aria-expanded="isUnfolded"
        @click="isUnfolded = !isUnfolded"
      >
        {{ isUnfolded ? 'Less' : 'More' }}
      </button>
    </template>
    <template v-if="judgement"
      ><BoardSentence
        v-for="claim in shown"
        :key="claim.text"
        :content="wording(claim)"
        :claims="[claim]"
        :origin="node.parent"
    /></template>
    <ProblemNote v-else-if="problem" :problem retry="Try again" @retry="emit('retry')" />
    <WaitingLines v-else label="Judging the move" :count="1" />
  </MoveCard>
</template>

<style scoped>
.judgement {
  min-height: 74px;
}
.row > button {
  margin: -2px -6px -2px auto;
}
</style>
