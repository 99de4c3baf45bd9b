<script setup lang="ts">
// One of the player's errors. Choosing it opens its game there, and tells why it fails.
import { opposite } from 'chessops/util';
import { computed } from 'vue';
import type { Mistake } from '@/api/review';
import { numbered } from '@/chess/notation';
import { knownTag, player } from '@/chess/tags';
import { pathTo } from '@/chess/tree';
import { exerciseFromReport, linesInReason } from '@/review/exercise';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';
import { LinkedText } from '../commentary/LinkedText';

const { mistake } = defineProps<{ mistake: Mistake }>();
const { coach, game, practice } = useWorkspace();
const self = Symbol('example');

const exercise = computed(() => exerciseFromReport(mistake));
const style = computed(() => labelStyle(mistake.label));
const source = computed(() => {
  const tags = coach.games.value[mistake.game - 1]?.headers ?? new Map();
  const opponent = player(tags, opposite(mistake.side)).name;
  return [opponent && `v ${opponent}`, knownTag(tags, 'Date')].filter(Boolean).join(' · ');
});
/** Set while its game is on the board. */
const lines = computed(() => {
  const shown = coach.example.value;
  const isOnBoard =
    shown?.mistake === mistake && pathTo(shown.node)[0]?.parent === game.tree.value.root;
  return isOnBoard
    ? linesInReason(exercise.value).map((steps) => ({ origin: shown.node.parent, steps, ply: 0 }))
    : undefined;
});
</script>

<template>
  <li :data-tone="style.tone" :class="{ open: lines }">
    <div class="row">
      <button type="button" class="show row" title="Show on the board" @click="coach.show(mistake)">
        <b>{{ numbered(exercise.played.step.move) }}{{ style.glyph }}</b>
        <span class="muted clipped">{{ source }}</span>
      </button>
      <button type="button" class="button small" @click="practice.open([exercise])">
        Try again
      </button>
    </div>
    <p v-if="lines"><LinkedText :content="[mistake.text]" :lines :owner="self" /></p>
  </li>
</template>

<style scoped>
li {
  border-radius: 8px;
}
li:hover,
.open {
  background: color-mix(in srgb, var(--tone) 8%, var(--surface));
}
.show {
  flex: 1;
  min-width: 0;
  height: 32px;
  padding: 0 8px;
  border-radius: 8px;
  font-size: 0.8125rem;
}
b {
  flex: none;
  min-width: 5.5em;
  color: var(--tone);
  font-weight: 600;
  text-align: left;
}
.button {
  color: var(--accent);
}
p {
  padding: 0 8px 8px;
  font: 1rem/1.5 var(--serif);
}
p :deep(.move) {
  --move-color: var(--accent);
  font-weight: 700;
}
</style>
