<script setup lang="ts">
// Buttons rather than ARIA tabs, whose arrow keys belong to the game here.
import { showView } from '@/state/shortcuts';
import { useWorkspace, VIEWS } from '@/state/workspace';
import { titleOf } from '@/words/labels';
import ProgressBar from '../ui/ProgressBar.vue';

const workspace = useWorkspace();
const { view, review, coach } = workspace;
</script>

<template>
  <nav aria-label="Views">
    <button
      v-for="name in VIEWS"
      :id="`${name}-view`"
      :key="name"
      type="button"
      :aria-current="view === name"
      @click="showView(workspace, name)"
    >
      {{ titleOf(name) }}
    </button>
    <ProgressBar
      v-if="review.task.busy.value && view !== 'review'"
      label="Reviewing the game"
      :share="(review.results.value?.percent ?? 0) / 100"
    />
    <ProgressBar
      v-else-if="coach.task.busy.value && view !== 'coach'"
      label="Making the report"
      :share="coach.progress.value.percent / 100"
    />
  </nav>
</template>

<style scoped>
nav {
  position: relative;
  display: flex;
  flex: none;
  padding: 0 calc(clamp(16px, 4vw, 24px) - 8px);
  border-bottom: 1px solid var(--rule);
  container-type: inline-size;
}
button {
  position: relative;
  flex: 1 0 auto;
  max-width: 90px;
  height: 40px;
  border-radius: 8px;
  color: var(--muted);
  font-size: min(0.875rem, 3.4cqi);
  font-weight: 600;
  outline-offset: -4px;
}
button:hover,
button[aria-current='true'] {
  color: var(--ink);
}
button[aria-current='true']::after {
  position: absolute;
  inset: auto 4px -1px;
  height: 2px;
  background: var(--accent);
  content: '';
}
</style>
