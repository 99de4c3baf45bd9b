<script setup lang="ts">
// An exercise, in place of the whole analysis board, so that nothing on the page tells the answer.
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { numbered } from '@/chess/notation';
import { type Exercise, isSuccess } from '@/review/exercise';
import { AttemptState } from '@/state/attempt';
import { SHORTCUTS, useShortcuts } from '@/state/shortcuts';
import { provideChanged, useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';
import IconButton from '../ui/IconButton.vue';
import AttemptFeedback from './AttemptFeedback.vue';
import PracticeBoard from './PracticeBoard.vue';
import PracticeSteps from './PracticeSteps.vue';

const BOARD_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'm', 'f', '?'];

const { exercise } = defineProps<{ exercise: Exercise }>();
const { practice, server, preferences } = useWorkspace();
const attempt = new AttemptState(exercise, server.client, preferences.level);
const { game, preview, feedback, mark } = attempt;
const workspace = provideChanged({
  game,
  preview,
  preferences: { ...preferences, bestMoveArrow: false },
});
useShortcuts(workspace, () => [
  ...SHORTCUTS.filter(({ key }) => BOARD_KEYS.includes(key)),
  {
    key: 'Escape',
    does: 'Leave a preview, or else the exercise',
    run: () => (preview.scene.value ? preview : practice).close(),
  },
]);

const title = useTemplateRef('title');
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

onMounted(() => {
  scrollTo(0, 0);
  title.value?.focus({ preventScroll: true });
});
watch(mark, (earned) => earned && practice.mark(exercise, earned));
watch(feedback, (given) => given && onward.value?.focus({ preventScroll: true }), {
  flush: 'post',
});
</script>

<template>
  <main class="practice">
    <PracticeBoard class="board" />
    <section class="card stack" aria-labelledby="task-title">
      <div class="top row spread">
        <p class="eyebrow">
          Try again{{ count > 1 ? ` · ${practice.index.value + 1} of ${count}` : '' }}
        </p>
        <IconButton icon="close" label="Back to the game" @click="practice.close()" />
      </div>
      <div>
        <h2 id="task-title" ref="title" tabindex="-1">{{ exercise.task }}</h2>
        <p class="muted">
          The game went {{ numbered(exercise.played.step.move)
          }}{{ labelStyle(exercise.played.label).glyph }}
        </p>
      </div>
      <div class="actions row">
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
    </section>
  </main>
</template>

<style scoped>
.practice {
  display: grid;
  grid-template-columns: clamp(240px, 100dvh - 196px, 52vw) minmax(0, 520px);
  align-items: start;
  justify-content: center;
  gap: calc(1.5 * var(--gap));
  padding: 0 var(--gap) var(--gap);
}
.board {
  position: sticky;
  top: 0;
  z-index: 3;
}
.card {
  gap: 14px;
  margin-top: 34px;
  padding: 8px clamp(16px, 4vw, 24px) 20px;
}
.top {
  margin: 0 -12px -14px 0;
}
h2 {
  outline: none;
  font: 700 clamp(1.25rem, 1.75vw, 1.65rem) / 1.3 var(--serif);
  letter-spacing: -0.01em;
}
.actions {
  flex-wrap: wrap;
}
@media (max-width: 819px), (max-height: 500px) {
  .card {
    margin-top: 0;
  }
}
@media (max-width: 819px) and (orientation: portrait) {
  .practice {
    display: block;
    padding: 0 10px 24px;
  }
  .board {
    margin: 0 -10px;
    padding: 4px max(10px, 50vw - 23svh) 1px;
    background: var(--page);
  }
}
</style>
