<script setup lang="ts">
import { computed } from 'vue';
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';
import MoveInput from './MoveInput.vue';

const { game } = useWorkspace();
const atStart = computed(() => !game.current.value.parent);
const atEnd = computed(() => game.tree.value && game.current.value.children.length === 0);
</script>

<template>
  <div class="row spread">
    <MoveInput />
    <div class="steps card" role="group" aria-label="Go through the game">
      <IconButton
        icon="first"
        label="Start of the game"
        :aria-disabled="atStart"
        @click="game.jump(-1)"
      />
      <IconButton
        icon="previous"
        label="Previous move"
        :aria-disabled="atStart"
        @click="game.step(-1)"
      />
      <IconButton icon="next" label="Next move" :aria-disabled="atEnd" @click="game.step(1)" />
      <IconButton
        icon="last"
        label="End of the line"
        :aria-disabled="atEnd"
        @click="game.jump(1)"
      />
    </div>
    <div class="end"><IconButton icon="flip" label="Flip the board" @click="game.flip()" /></div>
  </div>
</template>

<style scoped>
.steps {
  display: flex;
  flex: 0 1 240px;
  min-width: 164px;
  box-shadow: none;
}
.steps button {
  flex: 1;
}
/* Not `disabled`, which would drop the keyboard's focus at the end of the game. */
.steps [aria-disabled='true'] {
  opacity: 0.35;
}
.end {
  flex: 0 1 150px;
  text-align: right;
}
@media (max-width: 679px) {
  .end {
    flex: none;
  }
  .steps {
    flex-basis: 180px;
  }
}
</style>
