<script lang="ts">
/** What a click on the board does: nothing but drag, erase, or put the man with this FEN letter. */
export type Tool = 'move' | 'erase' | (string & {});
</script>

<script setup lang="ts">
import { makePiece } from 'chessops/fen';
import { COLORS, type Piece, ROLES } from 'chessops/types';
import PieceImage from '../board/PieceImage.vue';
import AppIcon from '../ui/AppIcon.vue';

const tool = defineModel<Tool>({ required: true });
const emit = defineEmits<{ drag: [piece: Piece, event: MouseEvent] }>();
</script>

<template>
  <div class="palette" role="group" aria-label="Pieces">
    <template v-for="color in COLORS" :key="color">
      <button
        v-for="role in ROLES"
        :key="role"
        type="button"
        :aria-label="`${color} ${role}`"
        :aria-pressed="tool === makePiece({ color, role })"
        @click="tool = makePiece({ color, role })"
        @mousedown="emit('drag', { color, role }, $event)"
      >
        <PieceImage :piece="{ color, role }" />
      </button>
      <button
        v-if="color === 'white'"
        type="button"
        aria-label="Move pieces"
        title="Move pieces"
        :aria-pressed="tool === 'move'"
        @click="tool = 'move'"
      >
        <AppIcon name="hand" />
      </button>
      <button
        v-else
        type="button"
        aria-label="Erase"
        title="Erase"
        :aria-pressed="tool === 'erase'"
        @click="tool = 'erase'"
      >
        <AppIcon name="trash" />
      </button>
    </template>
  </div>
</template>

<style scoped>
.palette {
  display: grid;
  grid-template-columns: repeat(7, 1fr);
  gap: 2px;
  padding: 4px;
  border-radius: 8px;
  background: var(--light-square);
  color: #22302a;
}
button {
  padding: 2px;
  border-radius: 6px;
}
button[aria-pressed='true'] {
  background: #ffd678;
  box-shadow: inset 0 0 0 2px #d98a12;
}
</style>
