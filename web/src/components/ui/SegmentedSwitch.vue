<script setup lang="ts" generic="Option extends string">
import { useId } from 'vue';
import { titleOf } from '@/words/labels';

defineProps<{ label: string; options: readonly Option[] }>();
const chosen = defineModel<Option>({ required: true });
const name = useId();

// After a click, the arrow keys should go on through the game and not through the options.
function releaseFocus(event: MouseEvent): void {
  if (event.detail > 0) {
    (event.target as HTMLElement).blur();
  }
}
</script>

<template>
  <div role="radiogroup" :aria-label="label" class="switch">
    <label v-for="option in options" :key="option">
      <input v-model="chosen" type="radio" :name :value="option" @click="releaseFocus" />
      {{ titleOf(option) }}
    </label>
  </div>
</template>

<style scoped>
.switch {
  display: inline-flex;
  flex: none;
  padding: 2px;
  border-radius: 8px;
  background: var(--sunken);
}
label {
  position: relative;
  padding: 4px 10px;
  border-radius: 6px;
  color: var(--muted);
  font: 500 0.75rem/1.5 var(--sans);
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: 6px;
  appearance: none;
  cursor: pointer;
}
label:has(:checked) {
  background: var(--surface);
  box-shadow:
    0 0 0 1px var(--rule),
    0 1px 2px rgb(0 0 0 / 10%);
  color: var(--ink);
}
</style>
