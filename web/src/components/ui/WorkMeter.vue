<script setup lang="ts">
// Long work: how far it is, and the way to stop it.
import AppIcon from './AppIcon.vue';
import ProgressBar from './ProgressBar.vue';

defineProps<{ label: string; percent: number }>();
defineEmits<{ stop: [] }>();
</script>

<template>
  <div class="meter row">
    <span class="clipped">{{ label }}</span>
    <span class="muted figures">{{ percent }}%</span>
    <button type="button" class="button small" @click="$emit('stop')">
      <AppIcon name="stop" />Stop
    </button>
    <ProgressBar :label :share="percent / 100" />
  </div>
</template>

<style scoped>
.meter {
  position: relative;
  padding: 6px 6px 6px 12px;
  overflow: hidden;
  border-radius: 8px;
  background: var(--accent-wash);
}
button {
  margin-left: auto;
}
</style>
