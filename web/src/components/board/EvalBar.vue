<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Progress } from '@/api/types';
import { scoreText } from '@/chess/notation';
import { useWorkspace } from '@/state/workspace';

// The scale of the logistic curve from centipawns to White's share of the bar.
const SCALE_CENTIPAWNS = 270;
const SLIVER = 0.04;

const { analysis, game, preview } = useWorkspace();

function whiteShare({ score, wdl }: Progress): number {
  if ('mate' in score) {
    return (score.mate || wdl[0] - wdl[2]) > 0 ? 1 : 0;
  }
  return SLIVER + (1 - 2 * SLIVER) / (1 + Math.exp(-score.cp / SCALE_CENTIPAWNS));
}

// It keeps its height, dimmed, until the next position has a score.
const share = ref(0.5);
watch(
  analysis.progress,
  (progress) => (share.value = progress ? whiteShare(progress) : share.value),
  { immediate: true },
);

const text = computed(() =>
  analysis.progress.value ? scoreText(analysis.progress.value.score) : 'not known yet',
);
</script>

<template>
  <div
    class="bar"
    :class="[
      game.orientation.value,
      { dimmed: !analysis.progress.value || preview.isElsewhere.value },
    ]"
    role="meter"
    aria-label="Evaluation"
    :aria-valuenow="Math.round(share * 100)"
    :aria-valuetext="text"
    :title="text"
  >
    <i :style="{ height: `${share * 100}%` }" />
  </div>
</template>

<style scoped>
.bar {
  position: relative;
  display: flex;
  align-items: flex-end;
  overflow: hidden;
  border-radius: 5px;
  outline: 1px solid var(--rule-strong);
  background: var(--black-side);
  transition: opacity 0.2s 0.1s;
}
.bar.black {
  align-items: flex-start;
}
.bar::after {
  position: absolute;
  inset: calc(50% - 1px) 0;
  background: #c98a2a;
  content: '';
}
.dimmed {
  opacity: 0.4;
}
i {
  flex: 1;
  background: var(--white-side);
  transition: height 0.5s ease;
}
</style>
