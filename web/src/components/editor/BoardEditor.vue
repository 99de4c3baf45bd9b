<script setup lang="ts">
import type { Config } from '@lichess-org/chessground/config';
import { EMPTY_FEN, INITIAL_FEN, parsePiece } from 'chessops/fen';
import type { Piece } from 'chessops/types';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { draftFen, draftFromFen, draftOf } from '@/chess/setup';
import { positionEntry } from '@/import/entries';
import { useTask } from '@/state/task';
import { useWorkspace } from '@/state/workspace';
import ChessBoard from '../board/ChessBoard.vue';
import ModalDialog from '../ui/ModalDialog.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import Chess960Field from './Chess960Field.vue';
import DraftSettings from './DraftSettings.vue';
import PiecePalette, { type Tool } from './PiecePalette.vue';

const emit = defineEmits<{ close: [] }>();
const { game, importer, server } = useWorkspace();
const board = useTemplateRef('board');
const task = useTask();

const draft = ref(draftOf(game.current.value.fen));
const fen = ref(game.current.value.fen);
const tool = ref<Tool>('move');
const isTyping = ref(false);

// The field follows the board, except while the board follows the field.
watch(draft, () => (fen.value = isTyping.value ? fen.value : draftFen(draft.value)), {
  deep: true,
});
watch(fen, (text) => {
  task.cancel();
  draft.value = (isTyping.value && draftFromFen(text)) || draft.value;
});

function readBoard(): void {
  isTyping.value = false;
  draft.value.placement = board.value?.api()?.getFen() ?? draft.value.placement;
}

const config = computed((): Config => ({
  fen: draft.value.placement,
  orientation: game.orientation.value,
  autoCastle: false,
  animation: { enabled: false },
  highlight: { lastMove: false },
  movable: { free: true, color: tool.value === 'move' ? 'both' : undefined },
  draggable: { deleteOnDropOff: true },
  drawable: { enabled: false },
  events: { change: readBoard },
}));

/** Puts the chosen man on the square, or takes it off if it stands there. */
function applyTool(event: PointerEvent): void {
  const api = board.value?.api();
  const square = api?.getKeyAtDomPos([event.clientX, event.clientY]);
  if (api && square && tool.value !== 'move') {
    const piece = tool.value === 'erase' ? undefined : parsePiece(tool.value);
    const present = api.state.pieces.get(square);
    const isThere = present?.role === piece?.role && present?.color === piece?.color;
    api.setPieces(new Map([[square, isThere ? undefined : piece]]));
    readBoard();
  }
}

function dragIn(piece: Piece, event: MouseEvent): void {
  board.value?.api()?.dragNewPiece(piece, event, true);
}

async function analyse(): Promise<void> {
  await task.run(async (signal) => {
    importer.show(await positionEntry(server.client, fen.value).open(signal));
    emit('close');
  });
}
</script>

<template>
  <ModalDialog title="Edit the board" wide @close="emit('close')">
    <form class="editor" @submit.prevent="analyse">
      <ChessBoard
        ref="board"
        :config
        label="The position being edited. It can also be typed as a FEN."
        @pointerdown="applyTool"
      />
      <div class="stack">
        <PiecePalette v-model="tool" @drag="dragIn" />
        <DraftSettings v-model="draft" />
        <Chess960Field @choose="draft = draftOf($event)" />
        <div class="presets row">
          <button type="button" class="button outlined" @click="draft = draftOf(INITIAL_FEN)">
            Start position
          </button>
          <button type="button" class="button outlined" @click="draft = draftOf(EMPTY_FEN)">
            Clear
          </button>
        </div>
      </div>
      <ProblemNote v-if="task.problem.value" class="whole" :problem="task.problem.value" />
      <div class="whole row">
        <input
          v-model="fen"
          class="field"
          aria-label="FEN"
          autocapitalize="off"
          spellcheck="false"
          @focus="isTyping = true"
          @blur="isTyping = false"
        />
        <button class="button primary">{{ task.busy.value ? 'Checking…' : 'Analyse' }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
.editor {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 300px;
  align-items: start;
  gap: 16px 24px;
}
.stack {
  gap: 16px;
}
.presets button,
input {
  flex: 1;
}
input {
  font-family: var(--mono);
  font-size: 0.8125rem;
}
.whole {
  grid-column: 1 / -1;
}
@media (max-width: 679px) {
  .editor {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
