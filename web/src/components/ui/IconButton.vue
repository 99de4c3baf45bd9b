<script setup lang="ts">
import AppIcon, { type IconName } from './AppIcon.vue';

defineProps<{ icon: IconName; label: string }>();
</script>

<template>
  <button type="button" class="button square" :aria-label="label" :title="label">
    <AppIcon :name="icon" />
  </button>
</template>
