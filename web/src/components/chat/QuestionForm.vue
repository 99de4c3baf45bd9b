<script setup lang="ts">
import { computed, ref } from 'vue';
import { BAD_INPUT } from '@/api/problem';
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';
import { keepFocusInChat } from './focus';

const MOST_SUGGESTIONS = 3;

const { chat, analysis, server } = useWorkspace();
const draft = ref('');

const suggestions = computed(() => {
  const exchanges = chat.exchanges.value;
  const offered = new Set([
    ...(exchanges.at(-1)?.followUps ?? []),
    ...(analysis.words.value?.suggested_questions ?? []),
  ]);
  exchanges.forEach(({ question }) => offered.delete(question));
  return [...offered].slice(0, MOST_SUGGESTIONS);
});

async function submit(): Promise<void> {
  const question = draft.value.trim();
  if (question) {
    draft.value = '';
    await chat.ask(question);
    // A question that was refused comes back to be reworded.
    if (chat.exchanges.value.at(-1)?.problem?.status === BAD_INPUT) {
      draft.value ||= question;
    }
  }
}
</script>

<template>
  <form
    class="ask"
    aria-label="Ask about this position"
    @submit.prevent="submit"
    @click.capture="keepFocusInChat"
  >
    <div class="suggestions" role="group" aria-label="Suggested questions">
      <button
        v-for="question in suggestions"
        :key="question"
        type="button"
        @click="chat.ask(question)"
      >
        {{ question }}
      </button>
    </div>
    <div class="row">
      <input
        id="question-input"
        v-model="draft"
        class="field"
        aria-label="Question"
        placeholder="Ask about this position"
        autocomplete="off"
        enterkeyhint="send"
      />
      <IconButton
        v-if="chat.busy.value"
        class="outlined"
        icon="stop"
        label="Stop"
        @click="chat.stop()"
      />
      <IconButton v-else class="primary" icon="send" label="Ask" @click="submit" />
    </div>
    <p v-if="server.info.value?.model" class="muted">
      Answers may be worded by {{ server.info.value.model }}, a language model.
    </p>
  </form>
</template>

<style scoped>
.ask {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 10px;
  padding: 12px 16px 16px;
  border-top: 1px solid var(--rule);
}
.suggestions {
  display: flex;
  gap: 6px;
  height: 34px;
  margin: -3px -16px;
  padding: 3px 16px;
  overflow-x: auto;
  scrollbar-width: none;
  white-space: nowrap;
  mask: linear-gradient(to left, transparent, #000 20px);
}
.suggestions button {
  padding: 0 11px;
  border: 1px solid var(--rule);
  border-radius: 14px;
  color: var(--accent);
  font-size: 0.8125rem;
  font-weight: 500;
}
.suggestions button:hover {
  background: var(--accent-wash);
}
input {
  flex: 1;
}
p {
  font-size: 0.75rem;
}
</style>
