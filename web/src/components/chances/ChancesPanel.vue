<script setup lang="ts">
import { computed } from 'vue';
import { type Source, SOURCES } from '@/api/human';
import { asSentence } from '@/api/problem';
import { sideName } from '@/chess/notation';
import { sideToMove } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import ClaimList from '../commentary/ClaimList.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import RatingField from '../ui/RatingField.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import SensitivityTable from './SensitivityTable.vue';
import TreeBranches from './TreeBranches.vue';
import TryForm from './TryForm.vue';

const SOURCE_NAMES: Record<Source, string> = {
  human: 'Model of human play',
  games: 'Games in the database',
  softmax: 'Engine scores alone',
};

const { chances, game, preferences, server } = useWorkspace();
const { result, source, task, amending } = chances;
const sources = computed(() =>
  SOURCES.filter((name) => name !== 'games' || server.info.value?.database),
);
const mover = computed(() => sideName(sideToMove(game.current.value.fen)));
</script>

<template>
  <section
    class="chances view stack"
    aria-labelledby="chances-title"
    :aria-busy="amending.busy.value"
  >
    <h2 id="chances-title" class="unseen">Practical chances</h2>
    <div class="row wrapping spread">
      <RatingField v-model="preferences.opponentRating" label="Opponent’s rating" />
      <select v-model="source" class="field" aria-label="Where the probabilities come from">
        <option v-for="name in sources" :key="name" :value="name">{{ SOURCE_NAMES[name] }}</option>
      </select>
    </div>
    <p v-if="chances.isOver.value" class="muted">The game is over.</p>
    <ProblemNote
      v-else-if="task.problem.value"
      :problem="task.problem.value"
      retry="Try again"
      @retry="chances.start()"
    />
    <WaitingLines v-else-if="!result" label="Weighing the likely replies" :count="4" />
    <template v-else>
      <div role="status" aria-label="Advice">
        <ClaimList :claims="result.chances.claims" :origin="result.node" />
      </div>
      <p v-for="note in result.chances.notes" :key="note" class="muted">{{ asSentence(note) }}</p>
      <div role="group" aria-labelledby="tree-title">
        <div class="legend row muted">
          <h3 id="tree-title" class="eyebrow">The tree</h3>
          <span>Likely</span>
          <span>Engine</span>
          <span>{{ mover }} scores</span>
        </div>
        <TreeBranches :parent="result.chances.tree.root" :moves="[]" />
      </div>
      <WaitingLines v-if="amending.busy.value" label="Working it out again" :count="1" />
      <ProblemNote v-if="amending.problem.value" :problem="amending.problem.value" />
      <div class="row wrapping spread">
        <TryForm />
        <button
          v-if="result.edited.length > 0"
          type="button"
          class="button outlined"
          @click="chances.reset()"
        >
          Undo my changes
        </button>
      </div>
      <SensitivityTable :chances="result.chances" />
      <div class="row" role="group" aria-label="Download">
        <span class="muted">Download</span>
        <button type="button" class="button small outlined" @click="chances.save('svg')">
          Picture
        </button>
        <button type="button" class="button small outlined" @click="chances.save('csv')">
          Spreadsheet
        </button>
      </div>
    </template>
  </section>
</template>

<style scoped>
.chances {
  --figure-width: 52px;
}
.legend {
  align-items: end;
  padding-bottom: 2px;
  border-bottom: 1px solid var(--rule);
  font-size: 0.6875rem;
  line-height: 1.2;
}
.legend h3 {
  flex: 1;
}
.legend span {
  width: var(--figure-width);
  text-align: right;
}
</style>
