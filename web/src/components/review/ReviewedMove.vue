<script setup lang="ts">
// The move on the board with its reason, and the ways on from it.
import { computed, nextTick, useTemplateRef } from 'vue';
import { isError } from '@/review/course';
import { useWorkspace } from '@/state/workspace';
import LastMove from '../commentary/LastMove.vue';
import AppIcon from '../ui/AppIcon.vue';

const { game, review, practice } = useWorkspace();
const move = computed(() => review.moveAt(game.current.value));
const root = useTemplateRef('root');

/** On a phone, the board and the graph leave no room for the reason. */
async function bringIntoSight(): Promise<void> {
  await nextTick();
  root.value?.scrollIntoView({ block: 'nearest' });
  // If it does not all fit, its beginning matters most.
  root.value?.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

async function visit(direction: 1 | -1): Promise<void> {
  review.visit(direction);
  await bringIntoSight();
}

defineExpose({ bringIntoSight });
</script>

<template>
  <div ref="root" class="stack">
    <div v-if="review.errors.value.length > 0" class="row">
      <button type="button" class="button small outlined" @click="visit(-1)">
        <AppIcon name="previous" /><span class="unseen">Previous error</span>
      </button>
      <button type="button" class="button small outlined" @click="visit(1)">
        Next error<AppIcon name="next" />
      </button>
      <button
        v-if="move && isError(move)"
        type="button"
        class="button small primary"
        title="Hide the answer and look for a better move"
        @click="practice.open(review.exercises([move]))"
      >
        Try again
      </button>
    </div>
    <LastMove />
  </div>
</template>

<style scoped>
.stack {
  gap: 8px;
}
.primary {
  margin-left: auto;
}
</style>
