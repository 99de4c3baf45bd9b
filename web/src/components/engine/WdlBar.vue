<script setup lang="ts">
import { computed } from 'vue';
import type { Wdl } from '@/api/types';

const { wdl } = defineProps<{ wdl?: Wdl }>();

const parts = computed(() => {
  const [white, black] = [Math.round((wdl?.[0] ?? 0) / 10), Math.round((wdl?.[2] ?? 0) / 10)];
  return [
    { name: 'White', percent: white },
    { name: 'Draw', percent: Math.max(0, 100 - white - black) },
    { name: 'Black', percent: black },
  ];
});
</script>

<template>
  <div
    role="group"
    aria-label="Chances between engines"
    title="How games between engines end from here"
  >
    <div class="bar">
      <i
        v-for="{ name, percent } in parts"
        :key="name"
        :class="name"
        :style="{ width: `${percent}%` }"
      />
    </div>
    <div class="legend row spread muted figures">
      <span v-for="{ name, percent } in parts" :key="name"
        >{{ name }} <b>{{ wdl ? `${percent}%` : '–' }}</b></span
      >
    </div>
  </div>
</template>

<style scoped>
.bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 4px;
  outline: 1px solid var(--rule-strong);
}
i {
  background: var(--draw);
  transition: width 0.4s;
}
.White {
  background: var(--white-side);
}
.Black {
  background: var(--black-side);
}
.legend {
  margin-top: 6px;
  font-size: 0.75rem;
}
b {
  color: var(--ink);
  font-weight: 600;
}
</style>
