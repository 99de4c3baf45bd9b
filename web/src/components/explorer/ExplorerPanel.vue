<script setup lang="ts">
import { computed } from 'vue';
import { useWorkspace } from '@/state/workspace';
import ProblemNote from '../ui/ProblemNote.vue';
import WaitingLines from '../ui/WaitingLines.vue';
import BookListing from './BookListing.vue';
import GamesListing from './GamesListing.vue';
import TableListing from './TableListing.vue';

const { explorer, game } = useWorkspace();
const { problem } = explorer.task;
// The last position's moves must not be offered in this one.
const known = computed(() =>
  explorer.known.value?.node === game.current.value ? explorer.known.value : undefined,
);
</script>

<template>
  <section class="explorer view stack" aria-label="Explorer">
    <ProblemNote v-if="problem" :problem retry="Try again" @retry="explorer.start()" />
    <WaitingLines v-else-if="!known" label="Looking the position up" :count="4" />
    <TableListing v-else-if="known.table" :table="known.table" />
    <template v-else>
      <GamesListing v-if="known.games" :games="known.games" :bands="known.bands" />
      <BookListing v-if="known.book" :book="known.book" />
      <template v-if="!known.games && !known.book">
        <h2 class="title">What is known of a position</h2>
        <p class="muted">
          With four men or fewer on the board, the exact result of every move appears here.
        </p>
        <p class="muted">
          To see what people play, import games with <code>kibitz db import games.pgn</code> and
          start the server with <code>--db default</code>. An opening book is named with
          <code>--book FILE</code>.
        </p>
      </template>
    </template>
  </section>
</template>

<style scoped>
code {
  color: var(--ink);
  font-family: var(--mono);
  font-size: 0.9em;
  white-space: nowrap;
}
</style>
