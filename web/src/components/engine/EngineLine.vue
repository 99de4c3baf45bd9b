<script setup lang="ts">
import { computed } from 'vue';
import type { Line } from '@/api/types';
import { inLine, scoreText } from '@/chess/notation';
import { replay } from '@/chess/rules';
import type { GameNode } from '@/chess/tree';
import MoveLink from '../commentary/MoveLink.vue';

const MOST_PLIES = 12;

const { line, origin } = defineProps<{ line: Line; origin: GameNode }>();
const self = Symbol('line');
const steps = computed(() => replay(origin.fen, line.moves.slice(0, MOST_PLIES)));
</script>

<template>
  <li class="line">
    <b class="figures">{{ scoreText(line.score) }}</b>
    <span class="moves">
      <MoveLink
        v-for="(step, index) in steps"
        :key="index"
        :scene="{ origin, steps, ply: index + 1 }"
        :owner="self"
        :tabindex="index === 0 ? 0 : -1"
        >{{ inLine(step.move, index === 0) }}</MoveLink
      >
    </span>
  </li>
</template>

<style scoped>
.line {
  display: flex;
  gap: 6px;
  font-size: 0.8125rem;
  line-height: 26px;
}
b {
  flex: 0 0 44px;
  font-weight: 600;
}
/* Moves that do not fit wrap out of sight, so none is cut in half. */
.moves {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  height: 26px;
  overflow: clip;
}
.moves > .move {
  margin: 0;
  padding: 0 2px;
  outline-offset: -2px;
}
.move:first-child {
  font-weight: 600;
}
.move:not(:first-child) {
  --move-color: var(--muted);
}
</style>
