<script setup lang="ts">
import { useWorkspace } from '@/state/workspace';
import MoveJudgement from './MoveJudgement.vue';

const { judgement } = useWorkspace();
</script>

<template>
  <MoveJudgement
    v-if="judgement.node.value"
    :node="judgement.node.value"
    :judgement="judgement.current.value"
    :problem="judgement.task.problem.value"
    @retry="judgement.start()"
  />
</template>
