<script setup lang="ts">
// The hint, and the coach's word on the last moves.
import { numbered } from '@/chess/notation';
import type { BoutState } from '@/state/bout';
import type { SecondState } from '@/state/second';
import ClaimList from '../commentary/ClaimList.vue';
import MoveJudgement from '../commentary/MoveJudgement.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';

const { second } = defineProps<{ bout: BoutState; second: SecondState; coachSpeaks: boolean }>();
const { hint, hinting, gift } = second;
</script>

<template>
  <div class="words stack" aria-live="polite">
    <WaitingLines v-if="hinting.busy.value" label="Looking for a hint" :count="1" />
    <ProblemNote v-else-if="hinting.problem.value" :problem="hinting.problem.value" />
    <section v-else-if="hint" aria-label="Hint">
      <ClaimList v-if="hint.isRevealed" :claims="hint.claims" :origin="hint.origin" />
      <p v-else>{{ hint.text }}</p>
    </section>
    <template v-if="coachSpeaks">
      <p v-if="gift">{{ numbered(gift.node.move) }} was a {{ gift.label }}. Can you see why?</p>
      <MoveJudgement
        v-if="bout.ownLastMove.value"
        :node="bout.ownLastMove.value"
        :judgement="second.judgement.value"
        :problem="second.judging.problem.value"
        @retry="second.judgeAgain()"
      />
    </template>
  </div>
</template>

<style scoped>
p {
  font: clamp(1rem, 1.18vw, 1.125rem) / 1.5 var(--serif);
}
</style>
