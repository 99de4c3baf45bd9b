<script setup lang="ts">
const emit = defineEmits<{ choose: [files: File[]] }>();

function choose(event: Event): void {
  const input = event.target as HTMLInputElement;
  emit('choose', [...(input.files ?? [])]);
  // Otherwise the same file could not be chosen again.
  input.value = '';
}
</script>

<template>
  <label class="button outlined">
    <slot />
    <input type="file" class="unseen" multiple @change="choose" />
  </label>
</template>

<style scoped>
label {
  position: relative;
  cursor: pointer;
}
label:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
</style>
