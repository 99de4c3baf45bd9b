<script setup lang="ts">
import type { Color } from 'chessops/types';
import { computed } from 'vue';
import { sideName } from '@/chess/notation';
import { player } from '@/chess/tags';
import { shownLabel } from '@/review/course';
import { useWorkspace } from '@/state/workspace';
import { counted, labelStyle } from '@/words/labels';
import SideDot from '../ui/SideDot.vue';

const COUNTED = ['brilliant', 'only_move', 'inaccuracy', 'mistake', 'missed_win', 'blunder'];

const { side } = defineProps<{ side: Color }>();
const { game, review, practice } = useWorkspace();

const whole = computed(() => review.results.value?.whole);
const name = computed(() => player(game.tree.value.tags, side).name || sideName(side));
const accuracy = computed(() => whole.value?.accuracy[side] ?? undefined);
const errors = computed(() => review.errors.value.filter((move) => move.side === side));
const counts = computed(() =>
  COUNTED.map((label) => ({
    ...labelStyle(label),
    moves: review.moves.value.filter((move) => move.side === side && shownLabel(move) === label),
  })).filter(({ moves }) => moves.length > 0),
);
</script>

<template>
  <div class="summary" role="group" :aria-label="`${sideName(side)}’s play`">
    <p class="row">
      <SideDot :side /><strong class="clipped" :title="name">{{ name }}</strong>
    </p>
    <p class="muted">
      <b class="figures">{{ accuracy === undefined ? '–' : `${Math.round(accuracy)}%` }}</b>
      accuracy
    </p>
    <div class="counts">
      <button
        v-for="count in counts"
        :key="count.name"
        type="button"
        :data-tone="count.tone"
        title="Go to the next one"
        @click="review.visit(1, count.moves)"
      >
        {{ count.name }} <span class="figures">{{ count.moves.length }}</span>
      </button>
      <span v-if="whole && errors.length === 0" class="muted">No errors</span>
    </div>
    <button
      v-if="whole && errors.length > 0"
      type="button"
      class="button small outlined"
      @click="practice.open(review.exercises(errors))"
    >
      Retry {{ counted(errors.length, 'error') }}
    </button>
  </div>
</template>

<style scoped>
.summary {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 4px;
  min-width: 0;
}
strong {
  font-weight: 600;
}
b {
  color: var(--ink);
  font: 700 1.65rem/1.15 var(--serif);
}
.counts {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: start;
  gap: 4px;
  font-size: 0.75rem;
}
.counts button {
  padding: 0 8px;
  border-radius: 99px;
  background: color-mix(in srgb, var(--tone) 10%, var(--surface));
  color: var(--tone);
  font-weight: 500;
  line-height: 24px;
}
.counts button:hover {
  background: var(--tone);
  color: var(--surface);
}
.counts .figures {
  font-weight: 700;
}
.button {
  align-self: start;
  margin-top: 4px;
}
</style>
