<script setup lang="ts">
import { parseComment } from 'chessops/pgn';
import type { Color } from 'chessops/types';
import { computed } from 'vue';
import { clockText, sideName } from '@/chess/notation';
import { sideToMove } from '@/chess/rules';
import { player } from '@/chess/tags';
import { useWorkspace } from '@/state/workspace';
import SideDot from '../ui/SideDot.vue';

const { side } = defineProps<{ side: Color }>();
const { game, preview } = useWorkspace();

const who = computed(() => player(game.tree.value.tags, side));
const clock = computed(() => {
  const node = game.current.value;
  const ownMove = node.move?.side === side ? node : node.parent;
  return parseComment(ownMove?.comments.join(' ') ?? '').clock;
});
</script>

<template>
  <div class="plate row">
    <SideDot :side />
    <strong class="clipped">{{ who.name || sideName(side) }}</strong>
    <span class="muted figures">{{ who.rating }}</span>
    <span v-if="sideToMove(preview.situation.value.fen) === side" class="turn">to move</span>
    <span v-if="clock !== undefined" class="clock figures">{{ clockText(clock) }}</span>
  </div>
</template>

<style scoped>
.plate {
  height: 34px;
}
strong {
  font-weight: 600;
}
.turn {
  flex: none;
  color: var(--accent);
  font: italic 0.95rem var(--serif);
}
.clock {
  margin-left: auto;
  padding: 1px 8px;
  border-radius: 6px;
  background: var(--sunken);
}
</style>
