<script setup lang="ts">
import { computed } from 'vue';
import type { Chances } from '@/api/human';
import { percentText } from '@/words/labels';

const { chances } = defineProps<{ chances: Chances }>();

const rows = computed(() =>
  chances.sensitivity.map(({ shift, best, worst_case }) => ({
    shift,
    san: chances.candidates.find(({ move }) => move === best)?.san,
    worst: percentText(worst_case[best ?? ''] ?? 0),
  })),
);
</script>

<template>
  <table class="listing">
    <thead>
      <tr>
        <th scope="col">If each probability is off by</th>
        <th scope="col">Safest move</th>
        <th scope="col">Scores at worst</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ shift, san, worst } in rows" :key="shift">
        <th scope="row">{{ shift }} points</th>
        <td>{{ san }}</td>
        <td>{{ worst }}</td>
      </tr>
    </tbody>
  </table>
</template>
