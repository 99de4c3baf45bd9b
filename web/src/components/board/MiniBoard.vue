<script setup lang="ts">
import { computed } from 'vue';
import { positionOf } from '@/chess/rules';
import PieceImage from './PieceImage.vue';

const { fen } = defineProps<{ fen: string }>();
const men = computed(() => [...positionOf(fen).board]);
</script>

<template>
  <span class="chequered mini">
    <PieceImage
      v-for="[square, piece] in men"
      :key="square"
      :piece
      :style="{ gridColumn: (square % 8) + 1, gridRow: 8 - Math.floor(square / 8) }"
    />
  </span>
</template>

<style scoped>
.mini {
  display: grid;
  grid-template: repeat(8, 1fr) / repeat(8, 1fr);
  aspect-ratio: 1;
  border-radius: 5px;
}
</style>
