<script setup lang="ts">
import { computed, onMounted, useTemplateRef, watch } from 'vue';
import { scoresheet } from '@/chess/scoresheet';
import { useWorkspace } from '@/state/workspace';
import MoveButton from './MoveButton.vue';

const { game } = useWorkspace();
const list = useTemplateRef('list');
const rows = computed(() => scoresheet(game.tree.value.root));

// Not scrollIntoView(), which would also move the page.
function centreCurrentMove(): void {
  const move = list.value?.querySelector<HTMLElement>('[aria-current=true]');
  list.value?.scrollTo({ top: move ? move.offsetTop - list.value.clientHeight / 2 : 0 });
}

watch([game.current, rows], centreCurrentMove, { flush: 'post' });
onMounted(centreCurrentMove);
</script>

<template>
  <div
    ref="list"
    class="list"
    role="group"
    aria-label="Move list"
    :tabindex="game.lastMove ? -1 : 0"
  >
    <template v-for="(row, index) in rows" :key="index">
      <div v-if="'number' in row" class="pair">
        <span class="number muted figures">{{ row.number }}</span>
        <MoveButton v-if="row.white" :token="row.white" />
        <span v-else class="muted">…</span>
        <MoveButton v-if="row.black" :token="row.black" />
      </div>
      <p v-else class="aside" :class="{ variation: row.isVariation }">
        <template v-for="(token, place) in row.aside" :key="place">
          <MoveButton v-if="'node' in token" :token />
          <span v-else-if="'comment' in token" class="comment">{{ token.comment }}</span>
          <span v-else class="muted">{{ token.bracket }}</span>
        </template>
      </p>
    </template>
    <p v-if="rows.length === 0" class="empty muted">Moves that you play appear here.</p>
  </div>
</template>

<style scoped>
.list {
  position: relative;
  padding: 6px 10px;
  overflow-y: auto;
  outline-offset: -2px;
}
.pair {
  display: grid;
  grid-template-columns: 34px 1fr 1fr;
  line-height: 26px;
}
.pair > * {
  padding: 0 8px;
}
.pair > .number {
  padding: 0 0 0 6px;
  font-size: 0.75rem;
}
.aside {
  margin: 2px 0 4px 6px;
  font-size: 0.8125rem;
  overflow-wrap: anywhere;
}
.variation {
  margin-left: 12px;
  padding-left: 8px;
  border-left: 2px solid var(--rule);
}
.aside button {
  padding: 0 3px;
  line-height: 24px;
}
.comment {
  margin: 0 3px;
  color: var(--muted);
  font: italic 0.9375rem/1.4 var(--serif);
}
.empty {
  padding: 4px 6px;
}
</style>
