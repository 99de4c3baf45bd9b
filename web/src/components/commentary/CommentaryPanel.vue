<script setup lang="ts">
import { computed } from 'vue';
import { UNAUTHORIZED } from '@/api/problem';
import type { Claim } from '@/api/types';
import { scoreText } from '@/chess/notation';
import { LEVELS } from '@/state/preferences';
import { useWorkspace } from '@/state/workspace';
import { titleOf } from '@/words/labels';
import ProblemNote from '../ui/ProblemNote.vue';
import SegmentedSwitch from '../ui/SegmentedSwitch.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import ClaimList from './ClaimList.vue';
import LastMove from './LastMove.vue';
import TokenForm from './TokenForm.vue';

const { analysis, game, preferences } = useWorkspace();
const { problem } = analysis.task;

const claims = computed(() => analysis.words.value?.claims ?? []);

/** All but the first claim, which is the headline, in the order in which they are spoken. */
const sections = computed(() => {
  const groups = new Map<string, Claim[]>();
  for (const claim of claims.value.slice(1)) {
    groups.set(claim.section, [...(groups.get(claim.section) ?? []), claim]);
  }
  return groups;
});
</script>

<template>
  <section
    class="commentary stack"
    aria-labelledby="commentary-title"
    :aria-busy="analysis.task.busy.value"
  >
    <div class="row spread">
      <h2 id="commentary-title" class="eyebrow">Commentary</h2>
      <b v-if="analysis.progress.value" class="score figures">{{
        scoreText(analysis.progress.value.score)
      }}</b>
      <SegmentedSwitch v-model="preferences.level" label="Level" :options="LEVELS" />
    </div>
    <ProblemNote v-if="problem" :problem>
      <TokenForm v-if="problem.status === UNAUTHORIZED" />
      <button v-else type="button" class="button small outlined" @click="analysis.start()">
        Try again
      </button>
    </ProblemNote>
    <template v-if="claims.length > 0 || !problem">
      <div class="headline">
        <ClaimList :claims="claims.slice(0, 1)" :origin="game.current.value" />
        <WaitingLines v-if="claims.length === 0" label="Looking at the position" :count="1" />
      </div>
      <LastMove />
      <div v-for="[name, members] in sections" :key="name" class="section">
        <h3 class="eyebrow">{{ titleOf(name) }}</h3>
        <ClaimList :claims="members" :origin="game.current.value" />
      </div>
      <WaitingLines
        v-if="!analysis.isExplained.value && !problem"
        label="Working out why"
        :count="4"
      />
    </template>
  </section>
</template>

<style scoped>
.commentary {
  padding: 14px clamp(16px, 4vw, 24px) 16px;
}
.headline {
  min-height: 36px;
  margin: -4px 0;
}
.headline :deep(.sentence) {
  font-size: clamp(1.25rem, 1.75vw, 1.65rem);
  font-weight: 700;
  line-height: 1.25;
  letter-spacing: -0.01em;
}

.score {
  display: none;
}

/* Here the engine's panel is far below. */
@media (max-width: 1149px) {
  .score {
    display: block;
  }
  h2:has(+ .score) {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
