<script setup lang="ts">
import { computed } from 'vue';
import { asSentence } from '@/api/problem';
import type { Report, ReportedPlayer } from '@/api/review';
import { exerciseFromReport } from '@/review/exercise';
import { download } from '@/state/download';
import { useWorkspace } from '@/state/workspace';
import { counted } from '@/words/labels';
import MotifList from './MotifList.vue';
import RateTable from './RateTable.vue';
import RepertoireTable from './RepertoireTable.vue';

const { report, player } = defineProps<{ report: Report; player: ReportedPlayer }>();
const { practice } = useWorkspace();

const findings = computed(() =>
  player.findings.length > 0 ? player.findings.map(({ text }) => text) : [player.text],
);

function save(): void {
  download(new Blob([report.html ?? '']), `${player.name} report`, 'html');
}
</script>

<template>
  <dl class="figures">
    <div>
      <dt>{{ counted(player.games, 'game') }}</dt>
      <dd :title="`${player.wins} won, ${player.draws} drawn, ${player.losses} lost`">
        +{{ player.wins }} ={{ player.draws }} −{{ player.losses }}
      </dd>
    </div>
    <div v-if="player.accuracy !== null">
      <dt>accuracy</dt>
      <dd>{{ Math.round(player.accuracy) }}%</dd>
    </div>
    <div>
      <dt>errors in 100 moves</dt>
      <dd>{{ player.rate.toFixed(1) }}</dd>
    </div>
  </dl>
  <section class="findings stack" aria-label="Findings">
    <p v-for="text in findings" :key="text">{{ text }}</p>
  </section>
  <div class="actions row">
    <button
      v-if="player.puzzles.length > 0"
      type="button"
      class="button primary"
      @click="practice.open(player.puzzles.map(exerciseFromReport))"
    >
      Solve {{ counted(player.puzzles.length, 'puzzle') }}
    </button>
    <button v-if="report.html" type="button" class="button outlined" @click="save">
      Download the report
    </button>
  </div>
  <p v-if="player.puzzles.length === 0 && player.errors > 0" class="muted">
    None of these errors has one clear solution, so there are no puzzles.
  </p>
  <MotifList v-if="player.motifs.length > 0" :motifs="player.motifs" />
  <RateTable title="By phase" :rows="player.phases" />
  <RateTable title="By clock" :rows="player.clock" />
  <RateTable title="Over time" :rows="player.trend?.halves ?? []" />
  <RateTable title="By opening" :rows="player.openings" />
  <RepertoireTable v-if="player.repertoire" :record="player.repertoire" />
  <footer class="muted">
    <p v-if="report.games.repeated > 0">
      Left out as repeats: {{ counted(report.games.repeated, 'game') }}.
    </p>
    <p v-for="({ error }, index) in report.broken" :key="index">
      A game was left out. {{ asSentence(error.message) }}
    </p>
    <details>
      <summary>How this is counted</summary>
      <p>{{ report.method }}</p>
    </details>
  </footer>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px 12px;
}
dl > div {
  display: flex;
  flex-direction: column-reverse;
}
dd {
  font: 700 clamp(1.25rem, 1.75vw, 1.65rem) / 1.2 var(--serif);
}
dt,
footer {
  color: var(--muted);
  font-size: 0.75rem;
}
.findings {
  gap: 6px;
  margin: 0 -12px;
  padding: 10px 12px;
  border-radius: 8px;
  background: var(--accent-wash);
  font: clamp(1rem, 1.18vw, 1.125rem) / 1.5 var(--serif);
  overflow-wrap: anywhere;
}
.actions {
  flex-wrap: wrap;
}
</style>
