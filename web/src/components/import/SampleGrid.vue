<script setup lang="ts">
import { openSample, type Sample, SAMPLES } from '@/import/samples';
import { useWorkspace } from '@/state/workspace';
import MiniBoard from '../board/MiniBoard.vue';

const { importer, dialog } = useWorkspace();
const samples = SAMPLES.map((sample) => ({ sample, fen: openSample(sample).node.fen }));

function open(sample: Sample): void {
  dialog.value = undefined;
  importer.show(openSample(sample));
}
</script>

<template>
  <div class="samples">
    <button
      v-for="{ sample, fen } in samples"
      :key="sample.title"
      type="button"
      @click="open(sample)"
    >
      <MiniBoard :fen />
      <span
        ><strong>{{ sample.title }}</strong> <small class="muted">{{ sample.teaser }}</small></span
      >
    </button>
  </div>
</template>

<style scoped>
.samples {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(180px, 40%), 1fr));
  gap: 4px;
  margin: 0 -6px;
}
button {
  display: grid;
  grid-template-columns: 72px 1fr;
  align-items: center;
  gap: 10px;
  padding: 6px;
  border-radius: 8px;
  text-align: left;
}
button:hover {
  background: var(--sunken);
}
strong {
  display: block;
  margin-bottom: 3px;
  font: 700 0.9375rem/1.2 var(--serif);
}
small {
  display: block;
  font-size: 0.75rem;
  line-height: 1.3;
}
</style>
