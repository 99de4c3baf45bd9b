<script setup lang="ts">
// The children of a node, each with its own under it.
import { computed } from 'vue';
import type { TreeNode } from '@/api/human';
import { useWorkspace } from '@/state/workspace';
import TreeRow from './TreeRow.vue';

const OTHERS = 'others';

const { parent, moves } = defineProps<{ parent: TreeNode; moves: string[] }>();
const { chances } = useWorkspace();

/** Our moves go by their worth. Replies stay as they came, so that none jumps while it is edited. */
const branches = computed(() => {
  const children = [...(parent.children ?? [])];
  if (children.every((child) => child.probability === undefined)) {
    children.sort(
      (first, second) =>
        Number(!!second.chosen) - Number(!!first.chosen) || second.value - first.value,
    );
  }
  return children.map((node) => {
    const line = [...moves, node.move ?? OTHERS];
    const path = line.join(' ');
    return { node, line, path, isOpen: chances.unfolded.get(path) ?? !!node.chosen };
  });
});
</script>

<template>
  <ul>
    <li v-for="{ node, line, path, isOpen } in branches" :key="path">
      <TreeRow :node :line :is-open @toggle="chances.unfolded.set(path, $event)" />
      <TreeBranches v-if="isOpen && node.children" class="nested" :parent="node" :moves="line" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  list-style: none;
}
.nested {
  margin-left: 11px;
  border-left: 1px solid var(--rule);
}
</style>
