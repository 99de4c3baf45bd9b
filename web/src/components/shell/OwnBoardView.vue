<script setup lang="ts">
// A board of its own beside a card, in place of the whole analysis, so that nothing tells the answer.
import { onMounted, useId, useTemplateRef } from 'vue';
import type { GameState } from '@/state/game';
import type { PreviewState } from '@/state/preview';
import { SHORTCUTS, useShortcuts } from '@/state/shortcuts';
import { provideChanged, useWorkspace } from '@/state/workspace';
import PlainBoard from '../board/PlainBoard.vue';
import IconButton from '../ui/IconButton.vue';

const BOARD_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End', 'm', 'f', '?'];

const { game, preview } = defineProps<{
  game: GameState;
  preview: PreviewState;
  eyebrow: string;
  heading: string;
  detail: string;
  leaveLabel: string;
}>();
const emit = defineEmits<{ leave: [] }>();
const workspace = provideChanged({
  game,
  preview,
  preferences: { ...useWorkspace().preferences, bestMoveArrow: false },
});
useShortcuts(workspace, () => [
  ...SHORTCUTS.filter(({ key }) => BOARD_KEYS.includes(key)),
  {
    key: 'Escape',
    does: 'Leave a preview, or else this board',
    run: () => (preview.scene.value ? preview.close() : emit('leave')),
  },
]);

const title = useTemplateRef('title');
const titleId = useId();

onMounted(() => {
  scrollTo(0, 0);
  title.value?.focus({ preventScroll: true });
});
</script>

<template>
  <main>
    <PlainBoard class="board" />
    <section class="card stack" :aria-labelledby="titleId">
      <div class="top row spread">
        <p class="eyebrow">{{ eyebrow }}</p>
        <IconButton icon="close" :label="leaveLabel" @click="emit('leave')" />
      </div>
      <div>
        <h2 :id="titleId" ref="title" tabindex="-1">{{ heading }}</h2>
        <p class="muted">{{ detail }}</p>
      </div>
      <slot />
    </section>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: clamp(240px, 100dvh - 196px, 52vw) minmax(0, 520px);
  align-items: start;
  justify-content: center;
  gap: calc(1.5 * var(--gap));
  padding: 0 var(--gap) var(--gap);
}
.board {
  position: sticky;
  top: 0;
  z-index: 3;
}
.card {
  gap: 14px;
  margin-top: 34px;
  padding: 8px clamp(16px, 4vw, 24px) 20px;
}
.top {
  margin: 0 -12px -14px 0;
}
h2 {
  outline: none;
  font: 700 clamp(1.25rem, 1.75vw, 1.65rem) / 1.3 var(--serif);
  letter-spacing: -0.01em;
}
@media (max-width: 819px), (max-height: 500px) {
  .card {
    margin-top: 0;
  }
}
@media (max-width: 819px) and (orientation: portrait) {
  main {
    display: block;
    padding: 0 10px 24px;
  }
  .board {
    margin: 0 -10px;
    padding: 4px max(10px, 50vw - 23svh) 1px;
    background: var(--page);
  }
}
</style>
