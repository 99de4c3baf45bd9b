<script setup lang="ts">
import { useTemplateRef } from 'vue';
import { LEVELS } from '@/state/preferences';
import { useWorkspace } from '@/state/workspace';
import ProblemNote from '../ui/ProblemNote.vue';
import SegmentedSwitch from '../ui/SegmentedSwitch.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import WorkMeter from '../ui/WorkMeter.vue';
import EvalGraph from './EvalGraph.vue';
import GameStory from './GameStory.vue';
import NarrativeClaims from './NarrativeClaims.vue';
import PlayerSummary from './PlayerSummary.vue';
import RepertoireChoice from './RepertoireChoice.vue';
import ReviewedMove from './ReviewedMove.vue';

const { review, repertoire, preferences, dialog } = useWorkspace();
const { results, line, task, saving } = review;
const graph = useTemplateRef('graph');
const reason = useTemplateRef('reason');

/** The reason is above the story, so the focus goes up with the reader. */
async function visit(ply: number): Promise<void> {
  review.goTo(ply);
  (graph.value?.$el as HTMLElement | undefined)?.focus({ preventScroll: true });
  await reason.value?.bringIntoSight();
}
</script>

<template>
  <section class="review stack" aria-labelledby="review-title">
    <div class="row spread">
      <h2 id="review-title" class="eyebrow">Game review</h2>
      <SegmentedSwitch v-model="preferences.level" label="Level" :options="LEVELS" />
    </div>
    <p class="unseen" role="status">{{ results?.whole ? 'The review is ready.' : '' }}</p>

    <WorkMeter
      v-if="task.busy.value"
      :label="results?.survey ? 'Looking closer at doubtful moves' : 'Going through the game'"
      :percent="results?.percent ?? 0"
      @stop="task.cancel()"
    />
    <ProblemNote
      v-else-if="task.problem.value"
      :problem="task.problem.value"
      retry="Review again"
      @retry="review.start()"
    />
    <div v-else-if="results && !results.whole" class="row spread">
      <p class="muted">
        Stopped before the end. {{ results.survey && 'Paler scores are a first guess.' }}
      </p>
      <button type="button" class="button small outlined" @click="review.start()">
        Review again
      </button>
    </div>
    <div v-else-if="!results" class="invitation stack">
      <h3 class="title">See where the game turned, and why</h3>
      <p class="muted">
        Every move gets a label and every error its reason. Then you can try the errors again.
        {{ line.length > 0 ? '' : 'Paste a game above, drop a PGN file, or play some moves.' }}
      </p>
      <button v-if="line.length > 0" type="button" class="button primary" @click="review.start()">
        Review this game
      </button>
      <button v-else type="button" class="button outlined" @click="dialog = 'samples'">
        Open a sample
      </button>
    </div>

    <template v-if="results?.survey">
      <p v-if="results.survey.opening" class="opening">
        <span class="muted">{{ results.survey.opening.eco }}</span>
        {{ results.survey.opening.name }}
      </p>
      <EvalGraph ref="graph" :survey="results.survey" />
      <ReviewedMove ref="reason" class="move" />
      <div class="players">
        <PlayerSummary side="white" />
        <PlayerSummary side="black" />
      </div>
    </template>
    <WaitingLines v-else-if="task.busy.value" label="Waiting for the first scores" :count="4" />

    <template v-if="results?.whole">
      <GameStory :whole="results.whole" @visit="visit" />
      <section v-if="results.whole.preparation?.claims.length" aria-labelledby="preparation-title">
        <h3 id="preparation-title" class="eyebrow">Preparation</h3>
        <NarrativeClaims :narrative="results.whole.preparation" />
      </section>
      <div class="downloads row" role="group" aria-label="Download">
        <span class="muted">Download</span>
        <button type="button" class="button small outlined" @click="review.save('pgn')">
          Annotated PGN
        </button>
        <button type="button" class="button small outlined" @click="review.save('html')">
          HTML report
        </button>
      </div>
      <WorkMeter
        v-if="saving.busy.value"
        label="Writing the file"
        :percent="review.savingPercent.value"
        @stop="saving.cancel()"
      />
      <ProblemNote v-else-if="saving.problem.value" :problem="saving.problem.value" />
    </template>
    <RepertoireChoice :repertoire label="Repertoire">Choose your repertoire</RepertoireChoice>
  </section>
</template>

<style scoped>
.review {
  padding: 14px clamp(16px, 4vw, 24px) 20px;
}
.opening {
  margin: -4px 0 -2px;
  font: 600 0.9375rem/1.25 var(--serif);
}
.invitation {
  align-items: start;
  padding: 12px 0;
}
.move {
  margin-top: -6px;
}
.players {
  display: flex;
  gap: 16px;
  padding: 2px 0 14px;
  border-bottom: 1px solid var(--rule);
}
.downloads {
  flex-wrap: wrap;
  padding-top: 14px;
  border-top: 1px solid var(--rule);
}
</style>
