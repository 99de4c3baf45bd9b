<script setup lang="ts">
// The board of an exercise. It has no evaluation bar, which would hint at the answer.
import { opposite } from 'chessops/util';
import { useWorkspace } from '@/state/workspace';
import GameBoard from '../board/GameBoard.vue';
import MoveInput from '../board/MoveInput.vue';
import PlayerPlate from '../board/PlayerPlate.vue';
import PreviewBar from '../board/PreviewBar.vue';
import IconButton from '../ui/IconButton.vue';

const { game, preview } = useWorkspace();
</script>

<template>
  <section aria-label="Board">
    <PlayerPlate class="plate" :side="opposite(game.orientation.value)" />
    <GameBoard />
    <PlayerPlate class="plate" :side="game.orientation.value" />
    <div class="foot">
      <div class="row spread" :inert="preview.isWalking.value">
        <MoveInput />
        <IconButton icon="flip" label="Flip the board" @click="game.flip()" />
      </div>
      <PreviewBar
        v-if="preview.scene.value && (preview.isElsewhere.value || preview.isWalking.value)"
        class="preview"
        :scene="preview.scene.value"
      />
    </div>
  </section>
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
  section > .plate {
    display: none;
  }
  .foot {
    margin: 8px 0;
  }
}
</style>
