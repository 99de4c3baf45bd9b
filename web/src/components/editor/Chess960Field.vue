<script setup lang="ts">
import { ref, watch } from 'vue';
import { CHESS960_COUNT, chess960Fen } from '@/chess/setup';

const emit = defineEmits<{ choose: [fen: string] }>();
const number = ref<number | ''>('');

watch(number, (value) => {
  if (value !== '' && Number.isInteger(value) && value >= 0 && value < CHESS960_COUNT) {
    emit('choose', chess960Fen(value));
  }
});
</script>

<template>
  <div class="row">
    <label class="row spread">
      Chess960
      <input
        v-model="number"
        type="number"
        class="field"
        min="0"
        :max="CHESS960_COUNT - 1"
        placeholder="0–959"
      />
    </label>
    <button
      type="button"
      class="button outlined"
      @click="number = Math.floor(Math.random() * CHESS960_COUNT)"
    >
      Random
    </button>
  </div>
</template>

<style scoped>
label {
  flex: 1;
}
input {
  width: 92px;
}
</style>
