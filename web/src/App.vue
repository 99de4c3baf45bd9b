<script setup lang="ts">
import BoardPanel from './components/board/BoardPanel.vue';
import ChatPanel from './components/chat/ChatPanel.vue';
import QuestionForm from './components/chat/QuestionForm.vue';
import CommentaryPanel from './components/commentary/CommentaryPanel.vue';
import EnginePanel from './components/engine/EnginePanel.vue';
import ShashinPanel from './components/engine/ShashinPanel.vue';
import DropTarget from './components/import/DropTarget.vue';
import WelcomePanel from './components/import/WelcomePanel.vue';
import MovesPanel from './components/moves/MovesPanel.vue';
import AppDialogs from './components/shell/AppDialogs.vue';
import AppHeader from './components/shell/AppHeader.vue';
import LiveAnnouncer from './components/shell/LiveAnnouncer.vue';
import NoticeToast from './components/shell/NoticeToast.vue';
import { useShortcuts } from './state/shortcuts';
import { provideWorkspace } from './state/workspace';
import { useTemplateRef, watch } from 'vue';

const workspace = provideWorkspace();
useShortcuts(workspace);

const reading = useTemplateRef('reading');
watch(workspace.game.current, () => reading.value?.scrollTo(0, 0));
</script>

<template>
  <AppHeader />
  <main>
    <BoardPanel class="board-column" />
    <div class="words-column card">
      <div ref="reading" class="reading">
        <WelcomePanel />
        <CommentaryPanel />
        <ChatPanel />
      </div>
      <QuestionForm />
    </div>
    <div class="facts-column">
      <EnginePanel />
      <MovesPanel class="moves" />
      <ShashinPanel />
    </div>
  </main>
  <LiveAnnouncer />
  <NoticeToast />
  <DropTarget />
  <AppDialogs />
</template>

<style scoped>
main {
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
  main {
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
  main {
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
