<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { numbered } from '@/chess/notation';
import { type Exercise, isSuccess } from '@/review/exercise';
import { AttemptState } from '@/state/attempt';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';
import OwnBoardView from '../shell/OwnBoardView.vue';
import AttemptFeedback from './AttemptFeedback.vue';
import PracticeSteps from './PracticeSteps.vue';

const { exercise } = defineProps<{ exercise: Exercise }>();
const { practice, server, preferences } = useWorkspace();
const attempt = new AttemptState(exercise, server.client, preferences.level);
const { game, preview, feedback, mark } = attempt;
const { played } = exercise;

const onward = useTemplateRef('onward');
const count = practice.exercises.value.length;
const isLast = practice.index.value === count - 1;
const hasFailed = computed(() => !!feedback.value && !isSuccess(feedback.value.outcome));

function goOn(event: MouseEvent): void {
  if (mark.value) {
    practice.next();
    return;
  }
  attempt.takeBack();
  // Only for the keyboard: a phone would cover the board with its keys.
  if (event.detail === 0) {
    document.getElementById('move-input')?.focus();
  }
}

watch(mark, (earned) => earned && practice.mark(exercise, earned));
watch(feedback, async (given) => {
  // After the feedback has scrolled into sight, which must not hide the way on.
  await nextTick();
  if (given) {
    onward.value?.focus({ preventScroll: true });
    onward.value?.scrollIntoView({ block: 'nearest' });
  }
});
</script>

<template>
  <OwnBoardView
    :game
    :preview
    :eyebrow="count > 1 ? `Try again · ${practice.index.value + 1} of ${count}` : 'Try again'"
    :heading="exercise.task"
    :detail="`The game went ${numbered(played.step.move)}${labelStyle(played.label).glyph}`"
    leave-label="Back to the game"
    @leave="practice.close()"
  >
    <div class="row wrapping">
      <button
        v-if="mark || hasFailed"
        ref="onward"
        type="button"
        class="button primary"
        @click="goOn"
      >
        {{ !mark ? 'Try another move' : isLast ? 'Done' : 'Next position' }}
      </button>
      <template v-if="!mark">
        <button type="button" class="button outlined" @click="attempt.giveHint()">Hint</button>
        <button type="button" class="button outlined" @click="attempt.reveal()">
          Show the answer
        </button>
      </template>
      <button v-else type="button" class="button outlined" @click="attempt.takeBack()">
        Take back
      </button>
    </div>
    <AttemptFeedback :attempt />
    <PracticeSteps v-if="count > 1" />
  </OwnBoardView>
</template>
