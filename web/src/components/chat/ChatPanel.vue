<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import { useWorkspace } from '@/state/workspace';
import type { RichText } from '@/words/markdown';
import ChatExchange from './ChatExchange.vue';

const { chat } = useWorkspace();
const log = useTemplateRef('log');

// Plain text serves until the Markdown reader has loaded, or if it cannot be.
const format = shallowRef((text: string): RichText[] => [text]);
watch(chat.busy, async () => {
  const markdown = await import('@/words/markdown').catch(() => undefined);
  format.value = markdown?.parseMarkdown ?? format.value;
});

watch(
  [chat.busy, () => chat.busy.value && chat.exchanges.value.at(-1)?.sentences.length],
  async () => {
    await nextTick();
    log.value?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  },
);
</script>

<template>
  <div ref="log" class="log stack" role="log" aria-label="Chat">
    <ChatExchange
      v-for="(exchange, index) in chat.exchanges.value"
      :key="index"
      :exchange
      :format
    />
  </div>
</template>

<style scoped>
.log {
  margin: 0 clamp(16px, 4vw, 24px);
}
.log:has(*) {
  padding: 16px 0;
  border-top: 1px solid var(--rule);
}
.log > * {
  scroll-margin: 16px;
}
</style>
