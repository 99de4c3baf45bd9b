<script setup lang="ts">
// The one wrapper of chessground, which stays outside Vue's reactivity.
import { Chessground } from '@lichess-org/chessground';
import type { Api } from '@lichess-org/chessground/api';
import type { Config } from '@lichess-org/chessground/config';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { BRUSHES } from './shapes';

const { config } = defineProps<{ config: Config; label: string }>();
const element = useTemplateRef('element');
let api: Api | undefined;

onMounted(() => {
  if (element.value) {
    api = Chessground(element.value, {
      animation: {
        enabled: !matchMedia('(prefers-reduced-motion: reduce)').matches,
        duration: 180,
      },
      premovable: { enabled: false },
      disableContextMenu: true,
      ranksPosition: 'right',
      drawable: { brushes: BRUSHES },
    });
    api.set(config);
  }
});
onBeforeUnmount(() => api?.destroy());

watch(
  () => config,
  (next, last) => {
    const isSamePosition = next.fen === last.fen && api?.getFen() === next.fen?.split(' ')[0];
    if (!isSamePosition) {
      api?.cancelMove();
    }
    // Setting the position again would wipe the arrows that the user drew.
    api?.set(isSamePosition ? { ...next, fen: undefined } : next);
  },
);

// Chessground remembers where it is, and does not notice when the layout moves it.
function forgetBounds(): void {
  api?.state.dom.bounds.clear();
}

defineExpose({ api: (): Api | undefined => api });
</script>

<template>
  <div class="frame" role="img" :aria-label="label" @pointerdown.capture="forgetBounds">
    <div ref="element" class="ground" aria-hidden="true" />
  </div>
</template>

<style scoped>
.frame {
  aspect-ratio: 1;
  container-type: inline-size;
  isolation: isolate;
}
.ground {
  width: 100%;
  height: 100%;
}
</style>
