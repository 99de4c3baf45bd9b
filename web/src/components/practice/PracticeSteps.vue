<script setup lang="ts">
// One button for each exercise of the set, which shows how it went.
import { computed } from 'vue';
import type { Mark } from '@/state/practice';
import { useWorkspace } from '@/state/workspace';

const MARKS: Record<Mark, { name: string; sign: string; tone: string }> = {
  clean: { name: 'solved at the first try', sign: '✓', tone: 'good' },
  helped: { name: 'solved in the end', sign: '✓', tone: 'doubtful' },
  shown: { name: 'answer shown', sign: '×', tone: 'worst' },
};

const { practice } = useWorkspace();
const steps = computed(() =>
  practice.exercises.value.map((exercise) => {
    const mark = practice.marks.get(exercise);
    return mark && MARKS[mark];
  }),
);
</script>

<template>
  <div class="steps row" role="group" aria-label="Positions">
    <button
      v-for="(step, index) in steps"
      :key="index"
      type="button"
      class="figures"
      :data-tone="step?.tone"
      :aria-current="index === practice.index.value"
      :aria-label="`Position ${index + 1}${step ? `, ${step.name}` : ''}`"
      :title="step?.name"
      @click="practice.index.value = index"
    >
      {{ step?.sign ?? index + 1 }}
    </button>
    <span v-if="practice.marks.size > 0" class="muted">
      {{ steps.filter((step) => step === MARKS.clean).length }} of {{ practice.marks.size }} at the
      first try
    </span>
  </div>
</template>

<style scoped>
.steps {
  flex-wrap: wrap;
  gap: 6px;
  padding-top: 14px;
  border-top: 1px solid var(--rule);
  font-size: 0.75rem;
}
button {
  width: 26px;
  height: 26px;
  border-radius: 50%;
  background: var(--sunken);
  font-weight: 600;
}
button[data-tone] {
  background: var(--tone);
  color: var(--surface);
}
button[aria-current='true'] {
  box-shadow:
    0 0 0 1px var(--surface),
    0 0 0 2.5px var(--ink);
  outline-offset: 3px;
}
span {
  margin-left: auto;
}
</style>
