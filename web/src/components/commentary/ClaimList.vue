<script setup lang="ts">
import type { Claim } from '@/api/types';
import type { GameNode } from '@/chess/tree';
import BoardSentence from './BoardSentence.vue';

defineProps<{ claims: Claim[]; origin: GameNode }>();
</script>

<template>
  <BoardSentence
    v-for="claim in claims"
    :key="claim.text"
    :content="[claim.text]"
    :claims="[claim]"
    :origin
    :data-kind="claim.kind"
  />
</template>
