<script setup lang="ts">
// Tells screen readers, and the window's title, where the game is and what was found.
import { computed, watchEffect } from 'vue';
import { numbered, sideName } from '@/chess/notation';
import { sideToMove } from '@/chess/rules';
import { playersTitle } from '@/chess/tags';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';

const { game, analysis, judgement } = useWorkspace();
const move = computed(() => (game.lastMove ? numbered(game.lastMove.move) : ''));

watchEffect(() => {
  document.title = [move.value, playersTitle(game.tree.value.tags), 'kibitz']
    .filter(Boolean)
    .join(' · ');
});
</script>

<template>
  <div class="unseen" aria-live="polite">
    <p>{{ move }} {{ sideName(sideToMove(game.current.value.fen)) }} to move.</p>
    <p>{{ analysis.words.value?.claims[0]?.text }}</p>
    <p v-if="judgement.current.value">
      {{ move }}: {{ labelStyle(judgement.current.value.label).name }}.
    </p>
  </div>
</template>
