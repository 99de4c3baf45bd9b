<script setup lang="ts">
// Adds a move of the user's own to the candidates.
import { ref, watch } from 'vue';
import { readTypedMove } from '@/chess/typedMove';
import { useWorkspace } from '@/state/workspace';

const { chances, game } = useWorkspace();
const text = ref('');
const error = ref('');

watch(text, () => (error.value = ''));

function submit(): void {
  const typed = readTypedMove(game.current.value.fen, text.value);
  if ('step' in typed) {
    text.value = '';
    void chances.weigh(typed.step.move.uci);
  } else if (text.value.trim()) {
    error.value = typed.error;
  }
}
</script>

<template>
  <form class="row wrapping" @submit.prevent="submit">
    <input
      v-model="text"
      class="field"
      aria-label="Another move to weigh"
      placeholder="Another move"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      maxlength="20"
      size="11"
      :aria-invalid="error !== ''"
    />
    <button class="button outlined">Weigh it</button>
    <p v-if="error" role="alert">{{ error }}</p>
  </form>
</template>
