<script setup lang="ts">
import type { Problem } from '@/api/problem';

/** With `retry`, a button of that name offers another try. */
defineProps<{ problem: Problem; retry?: string }>();
defineEmits<{ retry: [event: MouseEvent] }>();
</script>

<template>
  <div role="alert" class="problem">
    <p>
      <strong>{{ problem.message }}</strong> {{ problem.advice }}
    </p>
    <slot />
    <button
      v-if="retry"
      type="button"
      class="button small outlined"
      @click="$emit('retry', $event)"
    >
      {{ retry }}
    </button>
  </div>
</template>

<style scoped>
.problem {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  padding: 10px 12px;
  border-radius: 8px;
  background: var(--problem-wash);
  font: 0.875rem/1.45 var(--sans);
}
p {
  flex: 1 1 220px;
  overflow-wrap: anywhere;
}
strong {
  color: var(--worst);
  font-weight: 600;
}
</style>
