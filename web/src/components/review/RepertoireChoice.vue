<script setup lang="ts">
import { useWorkspace } from '@/state/workspace';
import FileButton from '../ui/FileButton.vue';
import ProblemNote from '../ui/ProblemNote.vue';

const { repertoire } = useWorkspace();
const { file, task } = repertoire;
</script>

<template>
  <div class="row" role="group" aria-label="Repertoire">
    <span class="muted">Repertoire</span>
    <template v-if="file">
      <span class="clipped">{{ file.name }}</span>
      <button type="button" class="button small outlined" @click="repertoire.remove()">
        Remove
      </button>
    </template>
    <FileButton
      v-else
      class="small"
      title="PGN with variations. The review then says who left it first."
      multiple
      @choose="repertoire.load($event)"
    >
      Choose your repertoire
    </FileButton>
  </div>
  <ProblemNote v-if="task.problem.value" :problem="task.problem.value" />
</template>
