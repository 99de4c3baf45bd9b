<script setup lang="ts">
import BoardPanel from './components/board/BoardPanel.vue';
import ChancesPanel from './components/chances/ChancesPanel.vue';
import ChatPanel from './components/chat/ChatPanel.vue';
import QuestionForm from './components/chat/QuestionForm.vue';
import CoachPanel from './components/coach/CoachPanel.vue';
import CommentaryPanel from './components/commentary/CommentaryPanel.vue';
import EnginePanel from './components/engine/EnginePanel.vue';
import ShashinPanel from './components/engine/ShashinPanel.vue';
import ExplorerPanel from './components/explorer/ExplorerPanel.vue';
import DropTarget from './components/import/DropTarget.vue';
import WelcomePanel from './components/import/WelcomePanel.vue';
import MovesPanel from './components/moves/MovesPanel.vue';
import PracticeView from './components/practice/PracticeView.vue';
import ReviewPanel from './components/review/ReviewPanel.vue';
import AppDialogs from './components/shell/AppDialogs.vue';
import AppHeader from './components/shell/AppHeader.vue';
import LiveAnnouncer from './components/shell/LiveAnnouncer.vue';
import NoticeToast from './components/shell/NoticeToast.vue';
import ViewTabs from './components/shell/ViewTabs.vue';
import SparringPanel from './components/sparring/SparringPanel.vue';
import SparringView from './components/sparring/SparringView.vue';
import { SHORTCUTS, useShortcuts } from './state/shortcuts';
import { provideWorkspace } from './state/workspace';
import { computed, useTemplateRef, watch } from 'vue';

const workspace = provideWorkspace();
const { game, view, practice, sparring } = workspace;
const hasOwnBoard = computed(() => !!(practice.current.value ?? sparring.shown.value));
useShortcuts(workspace, () => (hasOwnBoard.value ? [] : SHORTCUTS));

const reading = useTemplateRef('reading');
// The coach's examples change the game, and the reader stays among them.
watch(game.current, () => view.value === 'coach' || reading.value?.scrollTo(0, 0));
watch(view, () => reading.value?.scrollTo(0, 0));
// The button that led to such a board is gone by the time that it is left.
watch(hasOwnBoard, (isShown) => isShown || document.getElementById(`${view.value}-view`)?.focus(), {
  flush: 'post',
});
</script>

<template>
  <AppHeader />
  <PracticeView
    v-if="practice.current.value"
    :key="practice.index.value"
    :exercise="practice.current.value"
  />
  <SparringView
    v-else-if="sparring.shown.value"
    :key="sparring.shown.value.terms.seed"
    :bout="sparring.shown.value"
  />
  <main v-else class="analysis">
    <BoardPanel class="board-column" />
    <div class="words-column card">
      <ViewTabs />
      <div ref="reading" class="reading">
        <ReviewPanel v-if="view === 'review'" />
        <CoachPanel v-else-if="view === 'coach'" />
        <ExplorerPanel v-else-if="view === 'explorer'" />
        <ChancesPanel v-else-if="view === 'chances'" />
        <SparringPanel v-else-if="view === 'play'" />
        <template v-else>
          <WelcomePanel />
          <CommentaryPanel />
          <ChatPanel />
        </template>
      </div>
      <QuestionForm v-show="view === 'position'" />
    </div>
    <div class="facts-column">
      <EnginePanel />
      <MovesPanel class="moves" />
      <ShashinPanel />
    </div>
  </main>
  <LiveAnnouncer v-if="!hasOwnBoard" />
  <NoticeToast />
  <DropTarget />
  <AppDialogs />
</template>

<style scoped>
.analysis {
  /* What the header, the players and the controls take of the height. */
  --around-board: 176px;
  display: grid;
  grid-template-columns: clamp(320px, 100dvh - var(--around-board), 41.5vw) minmax(0, 680px) clamp(
      280px,
      21vw,
      380px
    );
  grid-template-rows: minmax(0, 1fr);
  justify-content: center;
  gap: var(--gap);
  height: calc(100dvh - 64px);
  min-height: 520px;
  padding: 0 var(--gap) var(--gap);
}
.words-column,
.facts-column {
  display: flex;
  flex-direction: column;
  min-width: 0;
}
.reading {
  position: relative;
  flex: 1;
  overflow-y: auto;
}
.facts-column {
  position: relative;
  gap: 12px;
  overflow-y: auto;
}
.moves {
  flex: 1 0 150px;
}

@media (max-width: 1149px) {
  .analysis {
    grid-template: auto 1fr / clamp(240px, 100dvh - 130px, 50vw) minmax(0, 1fr);
    height: auto;
  }
  .board-column {
    position: sticky;
    top: 0;
    z-index: 3;
    grid-row: span 2;
    align-self: start;
  }
  .reading,
  .facts-column {
    overflow: visible;
  }
  .moves {
    flex: none;
    max-height: 360px;
  }
}

/* The board stays in sight, so that a tapped sentence can be seen on it. */
@media (max-width: 819px) and (orientation: portrait) {
  .analysis {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 0 10px 24px;
  }
  .board-column {
    align-self: stretch;
    margin: 0 -10px -8px;
    padding: 4px max(10px, 50vw - 24svh) 0;
    background: var(--page);
  }
  :global(html) {
    scroll-padding-top: 58svh;
  }
}
</style>
