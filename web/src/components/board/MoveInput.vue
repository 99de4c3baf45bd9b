<script setup lang="ts">
import { ref, watch } from 'vue';
import { readTypedMove } from '@/chess/typedMove';
import { step } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';

const workspace = useWorkspace();
const { preview, game } = workspace;
const text = ref('');
const error = ref('');

watch([text, game.current], () => (error.value = ''));

function submit(): void {
  if (!preview.acceptsMoves.value) {
    error.value = 'You can move only on your turn, in the game’s last position.';
    return;
  }
  const typed = readTypedMove(preview.situation.value.fen, text.value);
  if ('step' in typed) {
    preview.keep(typed.step.move.uci);
    text.value = '';
  } else if (text.value.trim()) {
    error.value = typed.error;
  }
}

function stepIfEmpty(direction: 1 | -1): void {
  if (text.value === '') {
    step(workspace, direction);
  }
}
</script>

<template>
  <form @submit.prevent="submit">
    <input
      id="move-input"
      v-model="text"
      class="field"
      aria-label="Type a move"
      placeholder="Type a move"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="go"
      maxlength="20"
      :aria-invalid="error !== ''"
      @keydown.left="stepIfEmpty(-1)"
      @keydown.right="stepIfEmpty(1)"
    />
    <p v-if="error" role="alert">{{ error }}</p>
  </form>
</template>

<style scoped>
form {
  position: relative;
  flex: 0 1 150px;
  min-width: 0;
}
input {
  width: 100%;
  padding-right: 4px;
}
p {
  position: absolute;
  bottom: calc(100% + 6px);
  z-index: 1;
  width: max-content;
  max-width: 300px;
  padding: 8px 12px;
  border-radius: 8px;
  background: var(--problem-wash);
  box-shadow: var(--shadow-high);
}
</style>
