<script setup lang="ts">
import type { Color } from 'chessops/types';
import { computed } from 'vue';
import type { ExplorerMove, GameSummary } from '@/api/knowledge';
import { sideName } from '@/chess/notation';
import { knownTag, player, resultText } from '@/chess/tags';
import { useWorkspace } from '@/state/workspace';

const LISTED_GAMES = 12;

const { moves } = defineProps<{ moves: ExplorerMove[] }>();
const { explorer } = useWorkspace();

function describe(game: GameSummary): { players: string; result: string; year: string } {
  const tags = new Map([
    ['White', game.white],
    ['Black', game.black],
    ['Result', game.result],
    ['Date', game.date],
  ]);
  const named = (side: Color): string =>
    `${player(tags, side).name || sideName(side)} ${game[`${side}_rating`] ?? ''}`.trim();
  return {
    players: `${named('white')} – ${named('black')}`,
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
      <span class="year muted figures">{{ sample.year }}</span>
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
b,
.year {
  min-width: 3em;
}
.players {
  flex: 1;
}
</style>
