<script setup lang="ts">
// Sentences about a whole game, each tied to its own position of it.
import type { Narrative } from '@/api/review';
import { useWorkspace } from '@/state/workspace';
import ClaimList from '../commentary/ClaimList.vue';

defineProps<{ narrative: Narrative }>();
const { review } = useWorkspace();
</script>

<template>
  <ClaimList
    v-for="claim in narrative.claims"
    :key="claim.text"
    :claims="[claim]"
    :origin="review.nodeAt(claim.ply - 1)"
  />
</template>
