<script setup lang="ts">
import { computed } from 'vue';
import type { Tablebase, TableResult } from '@/api/knowledge';
import { lineText } from '@/chess/notation';
import { replay, sideToMove } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import { tableVerdict } from '@/words/tables';
import { LinkedText } from '../commentary/LinkedText';
import KnownMove from './KnownMove.vue';

const TONES: Record<TableResult['result'], string> = {
  win: 'good',
  draw: 'neutral',
  loss: 'worst',
};

const { table } = defineProps<{ table: Tablebase }>();
const { game } = useWorkspace();
const self = Symbol('best play');
const mover = computed(() => sideToMove(game.current.value.fen));
const bestPlay = computed(() => ({
  origin: game.current.value,
  steps: replay(game.current.value.fen, table.line?.moves ?? []),
  ply: 0,
}));
</script>

<template>
  <section class="stack" aria-labelledby="table-title">
    <h2 id="table-title" class="eyebrow">Endgame table</h2>
    <p v-if="table.moves.length === 0" class="muted">The game is over.</p>
    <template v-else>
      <p class="title">{{ tableVerdict(table, mover) }}.</p>
      <p v-if="bestPlay.steps.length > 0" class="line">
        <LinkedText :content="[lineText(bestPlay.steps)]" :lines="[bestPlay]" :owner="self" />
      </p>
      <table class="listing">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">With best play, counting this move</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="known in table.moves" :key="known.move">
            <KnownMove :known />
            <td :data-tone="TONES[known.result]">{{ tableVerdict(known, mover) }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </section>
</template>

<style scoped>
.line {
  font: 1rem/1.5 var(--serif);
}
td {
  color: var(--tone, var(--muted));
}
</style>
