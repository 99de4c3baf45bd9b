<script setup lang="ts">
// How the finished games ended.
import { computed } from 'vue';
import type { Tally } from '@/api/knowledge';
import { percentText } from '@/words/labels';

// A narrower part has no room for its figure.
const LEAST_LABELLED_SHARE = 0.2;

const { tally } = defineProps<{ tally: Tally }>();
const finished = computed(() => tally.white + tally.draws + tally.black);
const parts = computed(() =>
  (['white', 'draws', 'black'] as const).map((name) => ({
    name,
    share: tally[name] / finished.value,
  })),
);
const label = computed(
  () => `White won ${tally.white}, ${tally.draws} drawn, Black won ${tally.black}`,
);
</script>

<template>
  <span v-if="finished > 0" class="bar" role="img" :aria-label="label" :title="label">
    <span
      v-for="{ name, share } in parts"
      :key="name"
      :class="name"
      :style="{ width: `${100 * share}%` }"
    >
      {{ share >= LEAST_LABELLED_SHARE ? percentText(share) : '' }}
    </span>
  </span>
  <span v-else class="muted">unfinished</span>
</template>

<style scoped>
.bar {
  display: flex;
  height: 16px;
  overflow: hidden;
  border-radius: 4px;
  outline: 1px solid var(--rule-strong);
  font-size: 0.6875rem;
  line-height: 16px;
  text-align: center;
}
.white {
  background: var(--white-side);
  color: var(--black-side);
}
.draws {
  background: var(--draw);
}
.black {
  background: var(--black-side);
  color: var(--white-side);
}
</style>
