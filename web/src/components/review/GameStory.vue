<script setup lang="ts">
import { computed } from 'vue';
import type { Review } from '@/api/review';
import { numbered } from '@/chess/notation';
import { shownLabel } from '@/review/course';
import { useWorkspace } from '@/state/workspace';
import { labelStyle } from '@/words/labels';
import NarrativeClaims from './NarrativeClaims.vue';

const { whole } = defineProps<{ whole: Review }>();
const emit = defineEmits<{ visit: [ply: number] }>();
const { review } = useWorkspace();

const turningPoints = computed(() =>
  whole.turning_points.flatMap((ply) => {
    const [node, move] = [review.line.value[ply - 1], whole.moves[ply - 1]];
    return node && move ? { ply, text: numbered(node.move), ...labelStyle(shownLabel(move)) } : [];
  }),
);
</script>

<template>
  <section aria-labelledby="story-title">
    <h3 id="story-title" class="eyebrow">The story</h3>
    <NarrativeClaims :narrative="whole.story" />
    <div
      v-if="turningPoints.length > 0"
      class="row points"
      role="group"
      aria-label="Turning points"
    >
      <span class="muted">Turning points</span>
      <button
        v-for="{ ply, text, glyph, tone } in turningPoints"
        :key="ply"
        type="button"
        class="button small outlined"
        :data-tone="tone"
        @click="emit('visit', ply)"
      >
        {{ text }}{{ glyph }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.points {
  flex-wrap: wrap;
  margin-top: 6px;
}
button {
  color: var(--tone);
  font-weight: 600;
}
</style>
