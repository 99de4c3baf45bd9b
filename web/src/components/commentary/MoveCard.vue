<script setup lang="ts">
// A move and what is said of it, in the colour of its label once it has one.
import { numbered } from '@/chess/notation';
import type { MoveNode } from '@/chess/tree';
import type { LabelStyle } from '@/words/labels';

defineProps<{ node: MoveNode; label?: LabelStyle }>();
</script>

<template>
  <section :data-tone="label?.tone">
    <div class="row">
      <h3>{{ numbered(node.move) }}{{ label?.glyph }}</h3>
      <span v-if="label" class="label">{{ label.name }}</span>
      <slot name="tools" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
section {
  margin: 0 -12px;
  padding: 10px 12px 6px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--tone, var(--muted)) 8%, var(--surface));
}
section :deep(.sentence) {
  --highlight: color-mix(in srgb, var(--tone, var(--muted)) 13%, var(--surface));
}
h3 {
  font: 700 1.0625rem/1.55 var(--serif);
}
.label {
  padding: 2px 8px;
  border-radius: 99px;
  background: var(--tone, var(--muted));
  color: var(--surface);
  font: 600 0.75rem/1.4 var(--sans);
}
</style>
