<script setup lang="ts">
import type { Color } from 'chessops/types';

defineProps<{ side: Color }>();
</script>

<template>
  <i :class="side" />
</template>

<style scoped>
i {
  flex: none;
  width: 11px;
  height: 11px;
  border: 1px solid var(--rule-strong);
  border-radius: 50%;
  background: var(--black-side);
}
.white {
  background: var(--white-side);
}
</style>
