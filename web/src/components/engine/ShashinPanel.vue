<script setup lang="ts">
import { computed } from 'vue';
import { sideName } from '@/chess/notation';
import { useWorkspace } from '@/state/workspace';
import { ZONES } from '@/words/shashin';
import FactorChart from './FactorChart.vue';

const { analysis, game } = useWorkspace();
const shashin = computed(() => analysis.progress.value?.shashin);
const zone = computed(() =>
  game.orientation.value === 'white' ? shashin.value?.zone : shashin.value?.black_zone,
);
</script>

<template>
  <section class="card" aria-labelledby="shashin-title">
    <div class="row spread">
      <h2
        id="shashin-title"
        class="eyebrow"
        title="Which way of playing suits the position, by the method of Alexander Shashin"
      >
        Shashin zone
      </h2>
      <span class="side muted">for {{ sideName(game.orientation.value) }}</span>
    </div>
    <p class="zone clipped" :title="zone">{{ zone ?? '…' }}</p>
    <div class="scale" aria-hidden="true">
      <i v-for="name in ZONES" :key="name" :class="{ here: name === zone }" :title="name" />
    </div>
    <div class="styles row spread muted" aria-hidden="true">
      <span title="Petrosian">Defend</span><span title="Capablanca">Manoeuvre</span
      ><span title="Tal">Attack</span>
    </div>
    <FactorChart :factors="shashin?.factors" />
  </section>
</template>

<style scoped>
section {
  padding: 12px 16px;
}
.side {
  font-size: 0.75rem;
}
.zone {
  margin: 2px 0 6px;
  font: 700 1rem/1.5 var(--serif);
}
.scale {
  display: flex;
  gap: 2px;
}
i {
  flex: 1;
  height: 6px;
  border-radius: 2px;
  background: var(--rule);
  transition: background-color 0.3s;
}
.here {
  background: var(--accent);
}
.styles {
  margin: 3px 0 8px;
  font-size: 0.6875rem;
}
.styles span {
  flex: 1;
}
.styles span:nth-child(2) {
  text-align: center;
}
.styles span:last-child {
  text-align: right;
}
</style>
