<script setup lang="ts">
// The whole page takes a dropped file or text, and a paste outside any field.
import { ref } from 'vue';
import { isClaimed, useDocumentEvent } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';

const { importer } = useWorkspace();
const isDragging = ref(false);

function take(event: Event, data: DataTransfer | null): void {
  if (data?.files.length) {
    event.preventDefault();
    void importer.openFiles([...data.files]);
  } else if (data?.getData('text') && !isClaimed(event)) {
    event.preventDefault();
    importer.draft.value = data.getData('text');
    void importer.openDraft();
  }
}

useDocumentEvent('dragover', (event) => {
  event.preventDefault();
  isDragging.value = event.dataTransfer?.types.includes('Files') ?? false;
});
useDocumentEvent('dragleave', () => (isDragging.value = false));
useDocumentEvent('drop', (event) => {
  isDragging.value = false;
  take(event, event.dataTransfer);
});
useDocumentEvent('paste', (event) => take(event, event.clipboardData));
</script>

<template>
  <div v-if="isDragging" class="veil">Drop a PGN or FEN file to open it</div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 12px;
  z-index: 10;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 16px;
  background: color-mix(in srgb, var(--page) 90%, transparent);
  font: 700 1.6rem var(--serif);
  pointer-events: none;
}
</style>
