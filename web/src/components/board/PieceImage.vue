<script setup lang="ts">
import type { Piece } from 'chessops/types';

defineProps<{ piece: Piece }>();
</script>

<template>
  <span class="cg-wrap image"><piece :class="[piece.color, piece.role]" /></span>
</template>

<style scoped>
.image {
  aspect-ratio: 1;
}
.image piece {
  z-index: auto;
  width: 100%;
  height: 100%;
  will-change: auto;
}
</style>
