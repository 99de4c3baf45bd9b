<script setup lang="ts">
import { computed } from 'vue';
import type { ExplorerMove, GameSummary } from '@/api/knowledge';
import { knownTag, resultText } from '@/chess/tags';
import { useWorkspace } from '@/state/workspace';

const LISTED_GAMES = 12;

const { moves } = defineProps<{ moves: ExplorerMove[] }>();
const { explorer } = useWorkspace();

function playerText(name: string, rating: number | null): string {
  return [name || '?', rating].filter(Boolean).join(' ');
}

function describe(game: GameSummary): { players: string; result: string; year: string } {
  const tags = new Map([
    ['Result', game.result],
    ['Date', game.date],
  ]);
  return {
    players: `${playerText(game.white, game.white_rating)} – ${playerText(game.black, game.black_rating)}`,
    result: resultText(tags),
    year: /^\d{4}/.exec(knownTag(tags, 'Date'))?.[0] ?? '',
  };
}

const samples = computed(() =>
  moves
    .flatMap(({ san, samples }) => samples.map((game) => ({ id: game.id, san, ...describe(game) })))
    .slice(0, LISTED_GAMES),
);
</script>

<template>
  <div role="group" aria-labelledby="samples-title">
    <h3 id="samples-title" class="eyebrow">Sample games</h3>
    <button
      v-for="sample in samples"
      :key="sample.san + sample.id"
      type="button"
      class="button small"
      :title="sample.players"
      @click="explorer.openGame(sample.id)"
    >
      <b>{{ sample.san }}</b>
      <span class="players clipped">{{ sample.players }}</span>
      <span class="figures">{{ sample.result }}</span>
      <span class="muted figures">{{ sample.year }}</span>
    </button>
  </div>
</template>

<style scoped>
button {
  display: flex;
  width: calc(100% + 18px);
  margin: 0 -9px;
  font-weight: 400;
  text-align: left;
}
b {
  min-width: 3em;
}
.players {
  flex: 1;
}
</style>
