<script setup lang="ts">
defineProps<{ label: string; count: number }>();
</script>

<template>
  <div role="progressbar" :aria-label="label" class="waiting">
    <i v-for="line in count" :key="line" />
  </div>
</template>

<style scoped>
.waiting {
  display: grid;
  gap: 14px;
  padding: 8px 0;
}
i {
  height: 11px;
  border-radius: 6px;
  background: var(--rule);
  animation: breathe 0.9s ease-in-out infinite alternate;
}
i:last-child {
  width: 62%;
}
@keyframes breathe {
  to {
    opacity: 0.35;
  }
}
</style>
