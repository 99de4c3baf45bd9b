<script setup lang="ts">
import { computed } from 'vue';
import { numbered } from '@/chess/notation';
import { endOfLine } from '@/chess/tree';
import type { BoutState } from '@/state/bout';
import { SecondState } from '@/state/second';
import { showView } from '@/state/shortcuts';
import { useWorkspace } from '@/state/workspace';
import { aRated } from '@/words/labels';
import MoveList from '../moves/MoveList.vue';
import OwnBoardView from '../shell/OwnBoardView.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import CoachSwitch from './CoachSwitch.vue';
import SecondWords from './SecondWords.vue';

const { bout } = defineProps<{ bout: BoutState }>();
const workspace = useWorkspace();
const { sparring, importer, server, preferences } = workspace;
const { game, preview, terms, tip, ending, isOwnTurn, task } = bout;
const second = new SecondState(bout, server.client, preferences);

const heading = computed(
  () => ending.value?.text ?? (isOwnTurn.value ? 'Your move' : 'Your opponent is thinking'),
);
const detail = computed(() => {
  if (game.current.value !== tip.value) {
    return 'This is an earlier position. To go on, choose the last move or press End.';
  }
  return tip.value.move
    ? `The last move was ${numbered(tip.value.move)}.`
    : 'No move has been played.';
});

function review(): void {
  const copy = bout.toGame();
  importer.show({ game: copy, node: endOfLine(copy.root), side: terms.side, notes: [] });
  showView(workspace, 'review');
}
</script>

<template>
  <OwnBoardView
    :game
    :preview
    :eyebrow="`Sparring · against ${aRated(terms.rating)}`"
    :heading
    :detail
    leave-label="Back to the analysis board"
    @leave="sparring.leave()"
  >
    <p class="unseen" role="status">{{ detail }} {{ heading }}.</p>
    <div class="row wrapping">
      <button v-if="ending && tip.move" type="button" class="button primary" @click="review">
        Review the game
      </button>
      <button
        v-if="!ending"
        type="button"
        class="button outlined"
        :disabled="!isOwnTurn"
        @click="second.help()"
      >
        {{ second.hint.value ? 'Show the move' : 'Hint' }}
      </button>
      <button
        type="button"
        class="button outlined"
        :disabled="!bout.ownLastMove.value"
        @click="bout.takeBack()"
      >
        Take back
      </button>
      <button
        v-if="ending"
        type="button"
        class="button outlined"
        @click="sparring.start(terms.fen, terms.side)"
      >
        Play again
      </button>
      <button v-else type="button" class="button outlined" @click="bout.resign()">Resign</button>
    </div>
    <ProblemNote
      v-if="task.problem.value"
      :problem="task.problem.value"
      retry="Try again"
      @retry="bout.answer()"
    />
    <SecondWords :bout :second :coach-speaks="preferences.coachSpeaks" />
    <MoveList class="moves" />
    <CoachSwitch v-model="preferences.coachSpeaks" class="muted" />
  </OwnBoardView>
</template>

<style scoped>
.moves {
  max-height: 190px;
  border-block: 1px solid var(--rule);
}
</style>
