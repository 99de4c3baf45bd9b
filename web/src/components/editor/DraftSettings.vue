<script setup lang="ts">
// What a diagram does not show: the turn, castling and en passant.
import { COLORS } from 'chessops/types';
import { computed } from 'vue';
import { type Draft, possibleCastling, possibleEnPassant } from '@/chess/setup';
import SegmentedSwitch from '../ui/SegmentedSwitch.vue';

const CASTLING = [
  ['K', 'White O-O'],
  ['Q', 'White O-O-O'],
  ['k', 'Black O-O'],
  ['q', 'Black O-O-O'],
] as const;

const draft = defineModel<Draft>({ required: true });
const allowed = computed(() => possibleCastling(draft.value));
const passed = computed(() => possibleEnPassant(draft.value));
const castling = computed({
  get: () => draft.value.castling.filter((letter) => allowed.value.includes(letter)),
  set: (letters) => (draft.value.castling = letters),
});
</script>

<template>
  <div class="row spread">
    <span>To move</span>
    <SegmentedSwitch v-model="draft.turn" label="To move" :options="COLORS" />
  </div>
  <div class="castling" role="group" aria-label="Castling">
    <label v-for="[letter, name] in CASTLING" :key="letter" class="row">
      <input
        v-model="castling"
        type="checkbox"
        :value="letter"
        :disabled="!allowed.includes(letter)"
      />
      {{ name }}
    </label>
  </div>
  <label v-if="passed.length > 0" class="row spread">
    En passant
    <select v-model="draft.enPassant" class="field">
      <option value="">None</option>
      <option v-for="square in passed" :key="square">{{ square }}</option>
    </select>
  </label>
</template>

<style scoped>
.castling {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;
}
</style>
