<script setup lang="ts">
import { computed } from 'vue';
import type { Explorer, RatingBand } from '@/api/knowledge';
import { sideName } from '@/chess/notation';
import { sideToMove } from '@/chess/rules';
import { useWorkspace } from '@/state/workspace';
import { counted, percentText } from '@/words/labels';
import KnownMove from './KnownMove.vue';
import ResultBar from './ResultBar.vue';
import SampleGames from './SampleGames.vue';

const { games, bands } = defineProps<{ games: Explorer; bands: RatingBand[] }>();
const { explorer, game } = useWorkspace();

// The chosen band stays on offer in a position that its players never reached.
const offered = computed(() => {
  const chosen = explorer.band.value;
  return !chosen || bands.some(({ band }) => band === chosen.band) ? bands : [chosen, ...bands];
});
const bandName = computed({
  get: () => explorer.band.value?.band ?? '',
  set: (name) => (explorer.band.value = offered.value.find(({ band }) => band === name)),
});
</script>

<template>
  <section class="stack" aria-labelledby="games-title">
    <div class="row spread">
      <h2 id="games-title" class="eyebrow">{{ counted(games.games, 'game') }}</h2>
      <label v-if="offered.length > 0" class="row muted">
        {{ sideName(sideToMove(game.current.value.fen)) }}’s rating
        <select v-model="bandName" class="field">
          <option value="">Any</option>
          <option v-for="{ band } in offered" :key="band">{{ band }}</option>
        </select>
      </label>
    </div>
    <p v-if="games.opening" class="opening">
      <span class="muted">{{ games.opening.eco }}</span> {{ games.opening.name }}
    </p>
    <p v-if="games.moves.length === 0" class="muted">
      The database has no move here{{ bandName && ' by players of that rating' }}.
    </p>
    <template v-else>
      <table class="listing">
        <thead>
          <tr>
            <th scope="col">Move</th>
            <th scope="col">Games</th>
            <th scope="col">Share</th>
            <th scope="col">Rating</th>
            <th scope="col" class="results">White, draw, Black</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="known in games.moves" :key="known.move">
            <KnownMove :known />
            <td>{{ known.games }}</td>
            <td class="muted">{{ percentText(known.share) }}</td>
            <td class="muted">{{ known.average_rating ?? '–' }}</td>
            <td><ResultBar :tally="known" /></td>
          </tr>
        </tbody>
      </table>
      <SampleGames :moves="games.moves" />
    </template>
  </section>
</template>

<style scoped>
select {
  color: var(--ink);
}
.opening {
  font: 600 0.9375rem/1.25 var(--serif);
}
.results {
  width: 44%;
}
</style>
