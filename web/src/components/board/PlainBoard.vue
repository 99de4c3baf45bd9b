<script setup lang="ts">
// A board with no evaluation bar, which would hint at the answer.
import { opposite } from 'chessops/util';
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';
import BoardFoot from './BoardFoot.vue';
import GameBoard from './GameBoard.vue';
import MoveInput from './MoveInput.vue';
import PlayerPlate from './PlayerPlate.vue';

const { game, preview } = useWorkspace();
</script>

<template>
  <section aria-label="Board">
    <PlayerPlate class="plate" :side="opposite(game.orientation.value)" />
    <GameBoard />
    <PlayerPlate class="plate" :side="game.orientation.value" />
    <BoardFoot>
      <div class="row spread" :inert="preview.isWalking.value">
        <MoveInput />
        <IconButton icon="flip" label="Flip the board" @click="game.flip()" />
      </div>
    </BoardFoot>
  </section>
</template>

<style scoped>
@media (max-width: 819px), (max-height: 500px) {
  section > .plate {
    display: none;
  }
}
</style>
