<script setup lang="ts">
// The controls under a board, which the bar of a preview covers.
import { useWorkspace } from '@/state/workspace';
import PreviewBar from './PreviewBar.vue';

const { preview } = useWorkspace();
</script>

<template>
  <div class="foot">
    <slot />
    <PreviewBar
      v-if="preview.scene.value && (preview.isElsewhere.value || preview.isWalking.value)"
      class="preview"
      :scene="preview.scene.value"
    />
  </div>
</template>

<style scoped>
.foot {
  position: relative;
  margin-top: 6px;
}
.preview {
  position: absolute;
  inset: -1px;
}
@media (max-width: 819px), (max-height: 500px) {
  .foot {
    margin: 8px 0;
  }
}
</style>
