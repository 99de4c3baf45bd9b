<script setup lang="ts">
// The one box for a FEN, a PGN, moves or a link.
import { computed, ref, useTemplateRef } from 'vue';
import { ForeignLetters, languageName } from '@/import/letters';
import { useWorkspace } from '@/state/workspace';
import IconButton from '../ui/IconButton.vue';
import ProblemNote from '../ui/ProblemNote.vue';
import ProgressBar from '../ui/ProgressBar.vue';

const MOST_ROWS = 8;

const { importer } = useWorkspace();
const { draft, task } = importer;
const box = useTemplateRef('box');
const chooser = useTemplateRef('chooser');

const isFocused = ref(false);
const rows = computed(() =>
  isFocused.value || task.problem.value ? draft.value.split('\n', MOST_ROWS).length : 1,
);
const foreign = computed(() =>
  task.problem.value instanceof ForeignLetters ? task.problem.value : undefined,
);

async function submit(): Promise<void> {
  // The arrow keys should go through the game that was opened.
  if (await importer.openDraft()) {
    box.value?.blur();
  }
}

/** Pasting into the empty box opens at once; pasting into text is editing it. */
function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text');
  if (text && draft.value === '') {
    event.preventDefault();
    draft.value = text;
    void submit();
  }
}

function onFilesChosen(): void {
  if (chooser.value?.files?.length) {
    void importer.openFiles([...chooser.value.files]);
    chooser.value.value = '';
  }
}
</script>

<template>
  <form class="import" :class="{ raised: rows > 1 || task.problem.value }" @submit.prevent="submit">
    <div class="box">
      <div class="entry">
        <textarea
          id="import-input"
          ref="box"
          v-model="draft"
          :rows
          aria-label="FEN, PGN, moves or Lichess link"
          placeholder="Paste a FEN, PGN, moves or link"
          wrap="off"
          autocapitalize="off"
          spellcheck="false"
          @paste="onPaste"
          @input="draft || task.cancel()"
          @focus="isFocused = true"
          @blur="isFocused = false"
          @keydown.enter.exact.prevent="submit"
        />
        <button v-if="draft" class="button small primary">Open</button>
        <IconButton
          v-else
          class="small"
          icon="folder"
          label="Open a file"
          @click="chooser?.click()"
        />
        <ProgressBar v-if="task.busy.value" label="Reading" :share="importer.progress.value" />
      </div>
      <ProblemNote v-if="task.problem.value" class="problem" :problem="task.problem.value">
        <template v-if="foreign">
          <button
            v-for="code in foreign.languages"
            :key="code"
            type="button"
            class="button small outlined"
            @click="importer.openText(foreign.text, code)"
          >
            {{ languageName(code) }}
          </button>
        </template>
        <button type="button" class="button small outlined" @click="task.cancel()">Dismiss</button>
      </ProblemNote>
    </div>
    <input ref="chooser" type="file" multiple hidden @change="onFilesChosen" />
  </form>
</template>

<style scoped>
/* It grows over the page, so that the board does not move. */
.import {
  position: relative;
  height: 38px;
}
.box {
  position: absolute;
  inset: 0 0 auto;
  z-index: 5;
  overflow: hidden;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--surface);
}
.box:has(textarea:focus) {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.raised .box {
  box-shadow: var(--shadow-high);
}
.entry {
  position: relative;
  display: flex;
}
.entry button {
  margin: 4px;
}
textarea {
  flex: 1;
  min-width: 0;
  padding: 8px 0 8px 14px;
  border: 0;
  outline: 0;
  background: none;
  line-height: 20px;
  resize: none;
  scrollbar-width: none;
}
.problem {
  margin: 4px;
}
</style>
