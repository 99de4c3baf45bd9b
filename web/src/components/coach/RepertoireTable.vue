<script setup lang="ts">
import { computed } from 'vue';
import type { RepertoireOutcome, RepertoireRecord } from '@/api/review';
import { counted } from '@/words/labels';

const OUTCOMES: [RepertoireOutcome, string][] = [
  ['player_left', 'The player left it'],
  ['opponent_left', 'The opponent left it'],
  ['ran_out', 'Its line came to an end'],
  ['followed', 'The game ended within it'],
  ['never_reached', 'Never reached'],
];
const LISTED_DEPARTURES = 8;

const { record } = defineProps<{ record: RepertoireRecord }>();

const outcomes = computed(() =>
  OUTCOMES.filter(([name]) => record.white[name] + record.black[name] > 0),
);
const departures = computed(() =>
  record.departures.slice(0, LISTED_DEPARTURES).map(({ by, played, recommended, games }) => {
    const advice = recommended.length > 0 ? ` instead of ${recommended.join(' or ')}` : '';
    return `${by === 'player' ? 'Played' : 'Met'} ${played}${advice}, in ${counted(games.length, 'game')}.`;
  }),
);
</script>

<template>
  <section class="stack" aria-label="Against the repertoire">
    <table class="listing">
      <thead>
        <tr>
          <th scope="col" class="eyebrow">Repertoire</th>
          <th scope="col">As White</th>
          <th scope="col">As Black</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[name, title] in outcomes" :key="name">
          <th scope="row">{{ title }}</th>
          <td>{{ record.white[name] }}</td>
          <td>{{ record.black[name] }}</td>
        </tr>
      </tbody>
    </table>
    <div>
      <p v-for="(text, index) in departures" :key="index">{{ text }}</p>
    </div>
  </section>
</template>
