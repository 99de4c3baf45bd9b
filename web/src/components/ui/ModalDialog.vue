<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue';
import IconButton from './IconButton.vue';

defineProps<{ title: string; wide?: boolean }>();
const emit = defineEmits<{ close: [] }>();
const dialog = useTemplateRef('dialog');
const titleId = useId();

onMounted(() => dialog.value?.showModal());
// Closing, unlike removing, gives the focus back to whatever opened the dialog.
onBeforeUnmount(() => dialog.value?.close());
</script>

<template>
  <dialog
    ref="dialog"
    class="card"
    :class="{ wide }"
    :aria-labelledby="titleId"
    @close="emit('close')"
    @pointerdown.self="emit('close')"
  >
    <div class="content stack">
      <div class="row spread">
        <h2 :id="titleId">{{ title }}</h2>
        <IconButton icon="close" label="Close" @click="emit('close')" />
      </div>
      <slot />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  width: 520px;
  max-width: calc(100vw - 16px);
  max-height: calc(100dvh - 16px);
  padding: 0;
  border-radius: 14px;
  box-shadow: var(--shadow-high);
  color: inherit;
}
dialog.wide {
  width: 800px;
}
dialog::backdrop {
  background: rgb(18 20 20 / 50%);
}
.content {
  gap: 16px;
  padding: 16px clamp(14px, 4vw, 24px) 24px;
}
h2 {
  font: 600 1.3rem var(--serif);
}
</style>
