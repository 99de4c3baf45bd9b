<script setup lang="ts">
import { computed } from 'vue';
import { numbered } from '@/chess/notation';
import { isMainLine, type MoveNode } from '@/chess/tree';
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';
import GameHeading from './GameHeading.vue';
import MoveList from './MoveList.vue';

const { game, importer, notices } = useWorkspace();
const isInVariation = computed(() => game.tree.value && !isMainLine(game.current.value));

function remove(node: MoveNode): void {
  const undo = game.remove(node);
  notices.show({
    lines: [`Deleted from ${numbered(node.move)}.`],
    action: { label: 'Undo', run: undo },
  });
}
</script>

<template>
  <section class="card" aria-labelledby="moves-title">
    <div class="tools row">
      <h2 id="moves-title" class="eyebrow">Moves</h2>
      <IconButton
        v-if="importer.contents.value.entries.length > 0"
        class="small"
        icon="list"
        label="Choose another game"
        @click="importer.isChoosing.value = true"
      />
      <IconButton
        v-if="isInVariation"
        class="small"
        icon="promote"
        label="Make this the main line"
        @click="game.promoteCurrent()"
      />
      <IconButton
        v-if="game.lastMove"
        class="small"
        icon="trash"
        label="Delete from this move"
        @click="remove(game.lastMove)"
      />
    </div>
    <GameHeading :tags="game.tree.value.tags" />
    <MoveList class="list" />
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.tools {
  flex: none;
  gap: 0;
  height: 36px;
  padding: 4px 8px 0 16px;
  color: var(--muted);
}
h2 {
  flex: 1;
}
.list {
  flex: 1;
  border-top: 1px solid var(--rule);
}
</style>
