<script setup lang="ts">
import { computed } from 'vue';
import { lineText, numbered } from '@/chess/notation';
import { isSuccess, linesInReason, type Outcome } from '@/review/exercise';
import type { AttemptState } from '@/state/attempt';
import { labelStyle } from '@/words/labels';
import ClaimList from '../commentary/ClaimList.vue';
import { LinkedText } from '../commentary/LinkedText';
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
</script>

<template>
  <div aria-live="polite">
    <section v-if="node" class="attempt" :data-tone="style?.tone" aria-label="Your move">
      <div class="row">
        <h3>{{ numbered(node.move) }}{{ style?.glyph }}</h3>
        <span v-if="style" class="label">{{ style.name }}</span>
      </div>
      <template v-if="feedback">
        <p class="headline">{{ headline }}</p>
        <ClaimList :claims="feedback.claims" :origin />
      </template>
      <ProblemNote v-else-if="task.problem.value" :problem="task.problem.value">
        <button type="button" class="button small outlined" @click="attempt.judge()">
          Judge it again
        </button>
      </ProblemNote>
      <WaitingLines v-else label="Judging your move" :count="2" />
    </section>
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
.attempt {
  margin: 0 -12px;
  padding: 10px 12px 6px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone, var(--muted)) 8%, var(--surface));
}
.attempt :deep(.sentence) {
  --highlight: color-mix(in srgb, var(--tone, var(--muted)) 13%, var(--surface));
}
.attempt h3 {
  font: 700 1.0625rem/1.55 var(--serif);
}
.label {
  padding: 2px 8px;
  border-radius: 99px;
  background: var(--tone, var(--muted));
  color: var(--surface);
  font: 600 0.75rem/1.4 var(--sans);
}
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
