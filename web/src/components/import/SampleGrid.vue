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
  grid-template-columns: repeat(4, minmax(0, 1fr));
  margin: 0 -6px;
}
button {
  display: grid;
  align-content: start;
  gap: 6px;
  padding: 6px;
  border-radius: 8px;
  text-align: left;
}
button:hover {
  background: color-mix(in srgb, currentcolor 7%, transparent);
}
strong {
  display: block;
  font-size: 0.8125rem;
  font-weight: 600;
  line-height: 1.25;
}
small {
  display: block;
  margin-top: 2px;
  font-size: 0.75rem;
  line-height: 1.25;
}
</style>
