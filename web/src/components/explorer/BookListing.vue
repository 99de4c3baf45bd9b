<script setup lang="ts">
import type { BookMoves } from '@/api/knowledge';
import { percentText } from '@/words/labels';
import KnownMove from './KnownMove.vue';

defineProps<{ book: BookMoves }>();
</script>

<template>
  <section aria-labelledby="book-title">
    <h2 id="book-title" class="eyebrow">Opening book</h2>
    <table v-if="book.moves.length > 0" class="listing">
      <thead>
        <tr>
          <th scope="col">Move</th>
          <th scope="col">Weight</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="known in book.moves" :key="known.move">
          <KnownMove :known />
          <td>{{ percentText(known.share) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">The book has no move here.</p>
  </section>
</template>
