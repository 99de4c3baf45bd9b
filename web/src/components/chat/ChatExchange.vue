<script setup lang="ts">
import { computed } from 'vue';
import type { Exchange } from '@/state/chat';
import { useWorkspace } from '@/state/workspace';
import type { RichText } from '@/words/markdown';
import BoardSentence from '../commentary/BoardSentence.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import { keepFocusInChat } from './focus';

const { exchange, format } = defineProps<{
  exchange: Exchange;
  format: (text: string) => RichText[];
}>();
const { chat, game, server } = useWorkspace();

const isModelSpeaking = computed(() =>
  exchange.sentences.some((sentence) => sentence.speaker === 'model'),
);

function retry(event: MouseEvent): void {
  keepFocusInChat(event);
  void chat.retry(exchange);
}
</script>

<template>
  <article class="exchange">
    <p class="question">{{ exchange.question }}</p>
    <div class="answer">
      <BoardSentence
        v-for="(sentence, index) in exchange.sentences"
        :key="index"
        :content="format(sentence.text)"
        :claims="sentence.claims"
        :origin="game.current.value"
      />
    </div>
    <WaitingLines v-if="exchange.state === 'answering'" label="Answering" :count="1" />
    <p v-if="isModelSpeaking" class="note">
      Worded by {{ server.info.value?.model ?? 'a model' }}, a language model. Each sentence was
      checked against the board.
    </p>
    <p v-for="note in exchange.notes" :key="note" class="note">{{ note }}</p>
    <ProblemNote v-if="exchange.problem" :problem="exchange.problem" retry="Retry" @retry="retry" />
    <p v-else-if="exchange.state === 'stopped'" class="note row">
      Stopped.
      <button type="button" class="button small outlined" @click="retry">Retry</button>
    </p>
  </article>
</template>

<style scoped>
.exchange {
  display: grid;
  gap: 6px;
}
.question {
  justify-self: end;
  max-width: 85%;
  padding: 7px 13px;
  border-radius: 14px 14px 4px;
  background: var(--accent-wash);
  font-weight: 500;
  overflow-wrap: anywhere;
}
.note {
  color: var(--muted);
  font-size: 0.8125rem;
}
</style>
