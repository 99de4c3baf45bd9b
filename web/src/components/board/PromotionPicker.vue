<script setup lang="ts">
import type { Color, Role, SquareName } from 'chessops/types';
import { computed, onMounted, useTemplateRef } from 'vue';
import PieceImage from './PieceImage.vue';

const ROLES = ['queen', 'knight', 'rook', 'bishop'] as const;

const { square, side, orientation } = defineProps<{
  square: SquareName;
  side: Color;
  orientation: Color;
}>();
const emit = defineEmits<{ choose: [role?: Role] }>();
const picker = useTemplateRef('picker');

const column = computed(
  () => (orientation === 'white' ? 'abcdefgh' : 'hgfedcba').indexOf(square.charAt(0)) + 1,
);

onMounted(() => picker.value?.querySelector('button')?.focus());
</script>

<template>
  <div
    ref="picker"
    class="picker"
    role="group"
    aria-label="Promote to"
    @pointerdown.self="emit('choose')"
    @keydown.esc.stop="emit('choose')"
  >
    <button
      v-for="(role, index) in ROLES"
      :key="role"
      type="button"
      :aria-label="role"
      :style="{ gridColumn: column, gridRow: side === orientation ? index + 1 : 8 - index }"
      @click="emit('choose', role)"
    >
      <PieceImage :piece="{ role, color: side }" />
    </button>
  </div>
</template>

<style scoped>
.picker {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: repeat(8, 12.5%) / repeat(8, 12.5%);
  border-radius: 6px;
  background: rgb(18 20 20 / 55%);
}
button {
  padding: 4px;
  border-radius: 14%;
  background: var(--light-square);
}
button:hover {
  background: #ffd678;
}
</style>
