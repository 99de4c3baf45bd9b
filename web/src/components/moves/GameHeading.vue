<script setup lang="ts">
import { computed } from 'vue';
import { knownTag, occasion, playersTitle, resultText } from '@/chess/tags';

const { tags } = defineProps<{ tags: Map<string, string> }>();
const known = computed(() =>
  [...tags].filter(([name]) => !['FEN', 'SetUp'].includes(name) && knownTag(tags, name)),
);
</script>

<template>
  <details v-if="known.length > 0">
    <summary title="Show all the headers">
      <span class="row spread">
        <strong class="clipped">{{ playersTitle(tags) || 'Game' }}</strong>
        <b>{{ resultText(tags) }}</b>
      </span>
      <span class="occasion muted clipped">{{ occasion(tags) }}</span>
    </summary>
    <dl tabindex="0">
      <template v-for="[name, value] in known" :key="name">
        <dt class="muted">{{ name }}</dt>
        <dd>{{ value }}</dd>
      </template>
    </dl>
  </details>
</template>

<style scoped>
details {
  padding: 0 16px 8px;
}
summary {
  display: block;
  border-radius: 4px;
  cursor: pointer;
}
summary::-webkit-details-marker {
  display: none;
}
strong {
  font: 700 1rem/1.5 var(--serif);
}
b {
  flex: none;
  font-weight: 600;
}
.occasion {
  display: block;
  font-size: 0.75rem;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 12px;
  max-height: 120px;
  margin-top: 8px;
  overflow-y: auto;
  font-size: 0.75rem;
}
dd {
  overflow-wrap: anywhere;
}
</style>
