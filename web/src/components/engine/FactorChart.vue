<script setup lang="ts">
import { computed } from 'vue';
import type { Shashin } from '@/api/types';
import { FACTORS } from '@/words/shashin';

const { factors } = defineProps<{ factors?: Shashin['factors'] }>();

const rows = computed(() =>
  FACTORS.map((factor) => {
    const values = factors?.[factor.key];
    const lead = values ? (values.white - values.black) / factor.fullLead : 0;
    const text = (value?: number): string =>
      value?.toFixed(factor.decimals).replace('-', '−') ?? '–';
    const width = Math.min(Math.abs(lead), 1) * 50;
    return {
      ...factor,
      white: text(values?.white),
      black: text(values?.black),
      bar: { left: `${lead > 0 ? 50 - width : 50}%`, width: `${width}%` },
    };
  }),
);
</script>

<template>
  <table class="figures">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">Factor</span></th>
        <th scope="col" class="white">White</th>
        <td aria-hidden="true" />
        <th scope="col">Black</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="row in rows" :key="row.key" :title="row.meaning">
        <th scope="row">{{ row.name }}</th>
        <td class="white">{{ row.white }}</td>
        <td class="chart" aria-hidden="true">
          <span><i :style="row.bar" /></span>
        </td>
        <td>{{ row.black }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0;
  font-size: 0.75rem;
  table-layout: fixed;
}
th,
td {
  padding: 1px 0;
  text-align: left;
}
th {
  color: var(--muted);
  font-weight: 400;
}
thead th {
  width: 36px;
}
thead th:first-child {
  width: 68px;
}
.white {
  text-align: right;
}
.chart span {
  position: relative;
  display: block;
  height: 6px;
  margin: 0 10px;
  border-radius: 3px;
  background: var(--sunken);
}
.chart span::after {
  position: absolute;
  inset: -2px auto -2px 50%;
  width: 1px;
  background: var(--rule-strong);
  content: '';
}
i {
  position: absolute;
  height: 100%;
  border-radius: 2px;
  background: var(--accent);
  transition:
    left 0.3s,
    width 0.3s;
}
</style>
