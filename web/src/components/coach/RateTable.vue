<script setup lang="ts">
import { computed } from 'vue';
import type { RateRow } from '@/api/review';

const { rows } = defineProps<{ title: string; rows: RateRow[] }>();
const highest = computed(() => Math.max(1, ...rows.map((row) => row.rate)));
</script>

<template>
  <table v-if="rows.length > 0" class="listing">
    <thead>
      <tr>
        <th scope="col" class="eyebrow">{{ title }}</th>
        <th scope="col" class="count">Moves</th>
        <th scope="col" class="count">Errors</th>
        <th scope="col" class="rate">In 100 moves</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in rows" :key="index" :class="{ marked: row.stands_out }">
        <th scope="row">{{ row.title }}<small v-if="row.stands_out"> stands out</small></th>
        <td>{{ row.moves }}</td>
        <td>{{ row.errors }}</td>
        <td>
          <span class="row">
            <span class="track"><i :style="{ width: `${(100 * row.rate) / highest}%` }" /></span>
            <span class="value">{{ row.rate.toFixed(1) }}</span>
          </span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
th:first-child {
  overflow-wrap: anywhere;
}
.count {
  width: 50px;
}
.rate {
  width: 29%;
}
.track {
  flex: 1;
  margin-left: 4px;
}
i {
  display: block;
  height: 6px;
  border-radius: 3px;
  background: var(--rule-strong);
}
.value {
  min-width: 2.4em;
}
.marked {
  color: var(--worst);
}
.marked i {
  background: var(--worst);
}
small {
  font-weight: 700;
}
</style>
