<script setup lang="ts">
import { COLORS } from 'chessops/types';
import { computed } from 'vue';
import { sideName } from '@/chess/notation';
import { MAX_GAMES } from '@/review/roster';
import { useWorkspace } from '@/state/workspace';
import { counted } from '@/words/labels';
import RepertoireChoice from '../review/RepertoireChoice.vue';
import FileButton from '../ui/FileButton.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import WorkMeter from '../ui/WorkMeter.vue';
import PlayerReport from './PlayerReport.vue';

const COUNTS = [10, 25, 50];
// A database can name thousands of players, most of them once.
const LISTED_PLAYERS = 500;

const { coach, importer } = useWorkspace();
const { players, name, count, report, progress, task, games } = coach;

const available = computed(() => coach.player.value?.games.length ?? 0);
const fewer = computed(() => COUNTS.filter((each) => each < available.value));
const shownCount = computed({
  get: () => (fewer.value.includes(count.value) ? count.value : MAX_GAMES),
  set: (chosen) => (count.value = chosen),
});
const reported = computed(() => report.value?.players[0]);
</script>

<template>
  <section class="coach view stack" aria-labelledby="coach-title">
    <h2 id="coach-title" class="title" :class="{ unseen: report }">
      What does a player keep getting wrong?
    </h2>
    <p v-if="!report" class="muted">
      The coach goes through many games, sorts the errors by motif, phase, clock and opening, and
      turns them into puzzles.
      <template v-if="players.length === 0">
        Drop a PGN file with two or more games that name their players.
      </template>
    </p>
    <FileButton v-if="players.length === 0" class="chooser" @choose="importer.openFiles($event)">
      Choose a PGN file
    </FileButton>
    <form v-else class="row wrapping" @submit.prevent="coach.start()">
      <select v-model="name" class="field player" aria-label="Player">
        <option
          v-for="player in players.slice(0, LISTED_PLAYERS)"
          :key="player.name"
          :value="player.name"
        >
          {{ player.name }} ({{ player.games.length }})
        </option>
      </select>
      <select v-if="fewer.length > 0" v-model="shownCount" class="field" aria-label="Games">
        <option v-for="each in fewer" :key="each" :value="each">Latest {{ each }}</option>
        <option :value="MAX_GAMES">
          {{ available > MAX_GAMES ? `Latest ${MAX_GAMES}` : `All ${available}` }}
        </option>
      </select>
      <button v-if="!report" class="button primary" :disabled="task.busy.value">
        Make the report
      </button>
    </form>
    <p class="unseen" role="status">{{ report ? 'The report is ready.' : '' }}</p>
    <WorkMeter
      v-if="task.busy.value"
      :label="`Reviewed ${progress.games} of ${counted(games.length, 'game')}`"
      :percent="progress.percent"
      @stop="task.cancel()"
    />
    <ProblemNote v-else-if="task.problem.value" :problem="task.problem.value" />
    <template v-if="report">
      <p v-if="games.length < available" class="muted">
        From the latest {{ games.length }} of {{ available }} games. The command “kibitz report”
        takes any number.
      </p>
      <PlayerReport v-if="reported" :report :player="reported" />
      <p v-else>None of this player’s games has moves to review.</p>
    </template>
    <template v-if="players.length > 0">
      <RepertoireChoice
        v-for="side in COLORS"
        :key="side"
        :repertoire="coach.repertoires[side]"
        :label="`Repertoire as ${sideName(side)}`"
        >Choose a file</RepertoireChoice
      >
    </template>
  </section>
</template>

<style scoped>
.player {
  flex: 1 1 160px;
  width: 160px;
}
.chooser {
  align-self: start;
}
</style>
