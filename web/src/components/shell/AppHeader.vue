<script setup lang="ts">
import { useWorkspace } from '@/state/workspace';
import ImportBox from '../import/ImportBox.vue';
import AppIcon from '../ui/AppIcon.vue';

const TOOLS = [
  { dialog: 'samples', icon: 'book', name: 'Samples' },
  { dialog: 'editor', icon: 'edit', name: 'Edit board' },
  { dialog: 'share', icon: 'share', name: 'Share' },
  { dialog: 'settings', icon: 'settings', name: 'Settings' },
  { dialog: 'help', icon: 'help', name: 'Help' },
] as const;

const { dialog } = useWorkspace();
</script>

<template>
  <header>
    <h1>
      <a href="./" class="row" title="New board"
        ><img src="/icon.svg" alt="" width="28" height="28" />kibitz</a
      >
    </h1>
    <ImportBox class="import" />
    <div class="tools">
      <button
        v-for="tool in TOOLS"
        :key="tool.name"
        type="button"
        class="button"
        :aria-label="tool.name"
        :title="tool.name"
        @click="dialog = tool.dialog"
      >
        <AppIcon :name="tool.icon" /><span>{{ tool.name }}</span>
      </button>
    </div>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 8px 28px;
  max-width: 2000px;
  min-height: 64px;
  margin: 0 auto;
  padding: 0 var(--gap);
}
h1 {
  font: 700 1.55rem/1 var(--serif);
  letter-spacing: -0.02em;
}
a {
  border-radius: 6px;
  color: inherit;
  text-decoration: none;
}
.import {
  flex: 0 1 520px;
}
.tools {
  display: flex;
  margin-left: auto;
}
.tools svg {
  color: var(--muted);
}
@media (max-width: 1149px) {
  .tools span {
    display: none;
  }
  .tools button {
    padding: 0 10px;
  }
}
@media (max-width: 679px) {
  header {
    flex-wrap: wrap;
    gap: 4px;
    padding: 6px 10px;
  }
  .import {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
