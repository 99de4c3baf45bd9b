<script setup lang="ts">
import type { Motif } from '@/api/review';
import { useWorkspace } from '@/state/workspace';
import { counted } from '@/words/labels';
import AppIcon from '../ui/AppIcon.vue';
import MistakeExample from './MistakeExample.vue';

defineProps<{ motifs: Motif[] }>();
const { coach } = useWorkspace();

function remember(name: string, event: Event): void {
  if ((event.target as HTMLDetailsElement).open) {
    coach.unfolded.add(name);
  } else {
    coach.unfolded.delete(name);
  }
}
</script>

<template>
  <section aria-labelledby="motifs-title">
    <h3 id="motifs-title" class="eyebrow">What went wrong</h3>
    <details
      v-for="motif in motifs"
      :key="motif.name"
      :open="coach.unfolded.has(motif.name)"
      @toggle="remember(motif.name, $event)"
    >
      <summary class="row">
        <AppIcon name="next" />
        <strong>{{ motif.title }}</strong>
        <span v-if="motif.recurs" class="recurs">Recurs</span>
        <span class="count muted figures">
          {{ motif.errors }} in {{ counted(motif.games, 'game') }}
        </span>
      </summary>
      <ul>
        <MistakeExample
          v-for="mistake in motif.examples"
          :key="`${mistake.game} ${mistake.ply}`"
          :mistake
        />
      </ul>
    </details>
  </section>
</template>

<style scoped>
details + details {
  border-top: 1px solid var(--rule);
}
summary {
  gap: 6px;
  padding: 8px 0;
  border-radius: 6px;
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
svg {
  margin-left: -5px;
  color: var(--muted);
}
[open] svg {
  rotate: 90deg;
}
strong {
  font: 700 0.9375rem/1.3 var(--serif);
}
.recurs {
  padding: 1px 8px;
  border-radius: 99px;
  background: var(--worst);
  color: var(--surface);
  font: 600 0.75rem/1.4 var(--sans);
}
.count {
  flex: none;
  margin-left: auto;
  font-size: 0.8125rem;
}
ul {
  margin: 0 -8px 8px 12px;
  list-style: none;
}
</style>
