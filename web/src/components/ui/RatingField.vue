<script setup lang="ts">
// A rating outside the model's range becomes the nearest inside it, in plain sight.
import { HIGHEST_RATING, LOWEST_RATING } from '@/state/preferences';

const { optional } = defineProps<{ label: string; optional?: boolean }>();
const rating = defineModel<number>();

function accept(event: Event): void {
  const input = event.target as HTMLInputElement;
  const typed = Math.round(input.valueAsNumber);
  const whenEmpty = optional ? undefined : rating.value;
  const accepted = Number.isNaN(typed)
    ? whenEmpty
    : Math.min(Math.max(typed, LOWEST_RATING), HIGHEST_RATING);
  rating.value = accepted;
  input.value = String(accepted ?? '');
}
</script>

<template>
  <label class="row">
    {{ label }}
    <input
      type="number"
      class="field figures"
      :value="rating"
      :min="LOWEST_RATING"
      :max="HIGHEST_RATING"
      step="50"
      placeholder="None"
      @change="accept"
    />
  </label>
</template>

<style scoped>
input {
  width: 6.5em;
  padding-right: 4px;
}
</style>
