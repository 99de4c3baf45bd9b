<script setup lang="ts">
import { writePgn } from '@/chess/pgn';
import { playersTitle } from '@/chess/tags';
import { positionInput } from '@/chess/tree';
import { download } from '@/state/download';
import { useTask } from '@/state/task';
import { useWorkspace } from '@/state/workspace';
import { marksOf, NO_MARKS } from '@/words/scene';
import ModalDialog from '../ui/ModalDialog.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import CopyField from './CopyField.vue';

const { game, history, preview, server } = useWorkspace();
const task = useTask();
const title = playersTitle(game.tree.value.tags);
const pgn = writePgn(game.tree.value);

function downloadPgn(): void {
  download(new Blob([pgn], { type: 'application/x-chess-pgn' }), title, 'pgn');
}

/** The board as it is shown, with the marks of a sentence that is held. */
function downloadDiagram(): void {
  const scene = preview.scene.value;
  const { men, squares, arrows } = scene ? marksOf(scene) : NO_MARKS;
  const position = preview.isElsewhere.value
    ? { fen: preview.situation.value.fen }
    : positionInput(game.current.value);
  const request = {
    ...position,
    flip: game.orientation.value === 'black',
    squares: [...new Set([...men, ...squares])],
    arrows,
  };
  void task.run(async (signal) =>
    download(await server.client.blob('diagram', request, signal), title, 'svg'),
  );
}
</script>

<template>
  <ModalDialog title="Share">
    <CopyField name="Link" :text="history.link" />
    <CopyField name="FEN" :text="game.current.value.fen" />
    <CopyField name="PGN" :text="pgn" :rows="6" />
    <div class="downloads row">
      <button type="button" class="button outlined" @click="downloadPgn">Download PGN</button>
      <button type="button" class="button outlined" @click="downloadDiagram">
        {{ task.busy.value ? 'Drawing…' : 'Download diagram' }}
      </button>
    </div>
    <ProblemNote v-if="task.problem.value" :problem="task.problem.value" />
  </ModalDialog>
</template>

<style scoped>
.downloads button {
  flex: 1;
}
</style>
