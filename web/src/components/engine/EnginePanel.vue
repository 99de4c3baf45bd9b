<script setup lang="ts">
import { computed } from 'vue';
import { scoreText } from '@/chess/notation';
import { useWorkspace } from '@/state/workspace';
import ProgressBar from '../ui/ProgressBar.vue';
import EngineLine from './EngineLine.vue';
import WdlBar from './WdlBar.vue';

const { analysis, game } = useWorkspace();
const { progress } = analysis;

const isOver = computed(() => (analysis.words.value?.status ?? 'ongoing') !== 'ongoing');
const score = computed(() => {
  if (!progress.value) {
    return '…';
  }
  const [win, , loss] = progress.value.wdl;
  const result = win === loss ? '½–½' : win > loss ? '1–0' : '0–1';
  return isOver.value ? result : scoreText(progress.value.score);
});
</script>

<template>
  <section class="card" aria-label="Engine">
    <div class="summary">
      <div class="row">
        <p class="score figures">{{ score }}</p>
        <span v-if="progress && !isOver" class="depth muted figures"
          >depth {{ progress.depth }}</span
        >
        <button
          v-if="analysis.canGoDeeper.value"
          type="button"
          class="button small"
          :disabled="analysis.task.busy.value"
          @click="analysis.goDeeper()"
        >
          Go deeper
        </button>
      </div>
      <WdlBar :wdl="progress?.wdl" />
      <ProgressBar v-if="analysis.task.busy.value" label="Searching" />
    </div>
    <p v-if="isOver" class="lines muted">The game is over.</p>
    <ol v-else class="lines" aria-label="Best lines">
      <EngineLine
        v-for="(line, index) in progress?.lines"
        :key="index"
        :line
        :origin="game.current.value"
      />
    </ol>
  </section>
</template>

<style scoped>
.summary {
  position: relative;
  display: grid;
  gap: 8px;
  padding: 10px 16px;
  border-bottom: 1px solid var(--rule);
}
.score {
  font-size: 1.5rem;
  font-weight: 600;
  letter-spacing: -0.02em;
}
.depth {
  margin-top: 5px;
  font-size: 0.75rem;
}
button {
  margin: 0 -8px 0 auto;
  color: var(--accent);
}
.lines {
  height: 92px;
  padding: 7px 10px 7px 16px;
}
</style>
