<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { lineText } from '@/chess/notation';
import { isSuccess, linesInReason, type Outcome } from '@/review/exercise';
import type { AttemptState } from '@/state/attempt';
import { labelStyle } from '@/words/labels';
import ClaimList from '../commentary/ClaimList.vue';
import { LinkedText } from '../commentary/LinkedText';
import MoveCard from '../commentary/MoveCard.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';

const HEADLINES: Record<Outcome, string> = {
  solved: 'That is the move.',
  sound: 'That works too.',
  repeated: 'That is the move of the game.',
  wrong: 'There is a better move.',
};

const { attempt } = defineProps<{ attempt: AttemptState }>();
const { exercise, node, feedback, task } = attempt;
const { played, solution } = exercise;
const origin = attempt.game.tree.value.root;
const lines = linesInReason(exercise).map((steps) => ({ origin, steps, ply: 0 }));
const self = Symbol('answer');

const style = computed(() => feedback.value && labelStyle(feedback.value.label));
const headline = computed(() => {
  const outcome = feedback.value?.outcome;
  return outcome === 'solved' && attempt.isRevealed.value
    ? 'This is the answer.'
    : outcome && HEADLINES[outcome];
});
const isOver = computed(() => attempt.isRevealed.value || isSuccess(feedback.value?.outcome));

// On a phone it would begin below the edge of the screen.
const verdict = useTemplateRef('verdict');
watch(feedback, (given) => given && verdict.value?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
});
</script>

<template>
  <div ref="verdict" aria-live="polite">
    <MoveCard v-if="node" :node :label="style" aria-label="Your move">
      <template v-if="feedback">
        <p class="headline">{{ headline }}</p>
        <ClaimList :claims="feedback.claims" :origin />
      </template>
      <ProblemNote
        v-else-if="task.problem.value"
        :problem="task.problem.value"
        retry="Judge it again"
        @retry="attempt.judge()"
      />
      <WaitingLines v-else label="Judging your move" :count="2" />
    </MoveCard>
    <p v-else class="muted">
      {{ attempt.hint.value || 'Make your move on the board, or type it.' }}
    </p>
  </div>
  <template v-if="isOver">
    <section aria-labelledby="best-play-title">
      <h3 id="best-play-title" class="eyebrow">Best play</h3>
      <p class="words">
        <LinkedText
          :content="[lineText(solution)]"
          :lines="[{ origin, steps: solution, ply: 0 }]"
          :owner="self"
        />
      </p>
    </section>
    <section aria-labelledby="in-game-title">
      <h3 id="in-game-title" class="eyebrow">In the game</h3>
      <p v-if="played.text" class="words">
        <LinkedText :content="[played.text]" :lines :owner="self" />
      </p>
      <ClaimList :claims="played.claims" :origin />
    </section>
  </template>
</template>

<style scoped>
.headline,
.words {
  padding: 4px 0;
  font: clamp(1rem, 1.18vw, 1.125rem) / 1.5 var(--serif);
}
.headline {
  color: var(--tone);
  font-weight: 700;
}
.words :deep(.move) {
  --move-color: var(--accent);
  font-weight: 700;
}
</style>
