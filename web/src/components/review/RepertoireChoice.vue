<script setup lang="ts">
import type { RepertoireState } from '@/state/repertoire';
import FileButton from '../ui/FileButton.vue';
import ProblemNote from '../ui/ProblemNote.vue';

const { repertoire } = defineProps<{ repertoire: RepertoireState; label: string }>();
const { file, task } = repertoire;
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <span class="muted">{{ label }}</span>
    <template v-if="file">
      <span class="clipped">{{ file.name }}</span>
      <button type="button" class="button small outlined" @click="repertoire.remove()">
        Remove
      </button>
    </template>
    <FileButton
      v-else
      class="small"
      title="PGN with variations, to see who left it and where"
      @choose="repertoire.load($event)"
    >
      <slot />
    </FileButton>
  </div>
  <ProblemNote v-if="task.problem.value" :problem="task.problem.value" />
</template>
