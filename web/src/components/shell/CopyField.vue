<script setup lang="ts">
import { ref, useId, useTemplateRef } from 'vue';

const { text } = defineProps<{ name: string; text: string; rows?: number }>();
const field = useTemplateRef('field');
const outcome = ref('');
const id = useId();

// A page served over plain HTTP to another machine has no clipboard.
async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    outcome.value = 'Copied';
  } catch {
    field.value?.select();
    outcome.value = 'Selected. Press Ctrl+C or ⌘C to copy it.';
  }
}
</script>

<template>
  <div class="copy">
    <label :for="id" class="eyebrow">{{ name }}</label>
    <span role="status">{{ outcome }}</span>
    <textarea
      :id
      ref="field"
      class="field"
      readonly
      :rows="rows ?? 1"
      :wrap="rows ? 'soft' : 'off'"
      :value="text"
    />
    <button type="button" class="button outlined" :aria-label="`Copy ${name}`" @click="copy">
      Copy
    </button>
  </div>
</template>

<style scoped>
.copy {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 4px 8px;
}
span {
  grid-column: span 2;
  color: var(--accent);
  font-size: 0.75rem;
  line-height: 1.25;
  text-align: right;
}
textarea {
  grid-column: span 2;
  height: auto;
  padding: 8px 10px;
  font: 0.75rem/18px var(--mono);
  resize: none;
  scrollbar-width: none;
}
</style>
