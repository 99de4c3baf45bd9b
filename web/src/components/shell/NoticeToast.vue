<script setup lang="ts">
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';

const { notices } = useWorkspace();
const { current } = notices;

function act(): void {
  current.value?.action?.run();
  notices.dismiss();
}
</script>

<template>
  <div role="status" aria-label="Notice">
    <div v-if="current" class="toast row">
      <div class="lines">
        <p v-for="line in current.lines" :key="line">{{ line }}</p>
      </div>
      <button v-if="current.action" type="button" class="button small outlined" @click="act">
        {{ current.action.label }}
      </button>
      <IconButton class="small" icon="close" label="Dismiss" @click="notices.dismiss()" />
    </div>
  </div>
</template>

<style scoped>
.toast {
  position: fixed;
  inset: auto 0 20px;
  z-index: 6;
  width: fit-content;
  max-width: min(560px, 100vw - 20px);
  margin: auto;
  padding: 8px 8px 8px 16px;
  border-radius: var(--radius);
  background: var(--ink);
  box-shadow: var(--shadow-high);
  color: var(--surface);
}
.lines {
  max-height: 30dvh;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
:focus-visible {
  outline-color: var(--surface);
}
</style>
