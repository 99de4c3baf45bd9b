import { nextTick, onUnmounted } from 'vue';
import type { View, Workspace } from './workspace';

export interface Shortcut {
  /** As in KeyboardEvent.key. */
  key: string;
  shown?: string;
  does: string;
  /** False leaves the key to the browser. */
  run(workspace: Workspace): unknown;
}

/** One move on or back: in the line that is being walked, or else in the game. */
export function step({ preview, game }: Workspace, direction: 1 | -1): void {
  (preview.isWalking.value ? preview : game).step(direction);
}

/** Asking for the review also starts it, unless it was stopped. */
export function showView({ view, review }: Workspace, name: View): void {
  view.value = name;
  if (name === 'review' && !review.results.value) {
    void review.start();
  }
}

function focus(id: string): void {
  document.getElementById(id)?.focus();
}

export const SHORTCUTS: readonly Shortcut[] = [
  { key: 'ArrowLeft', shown: '←', does: 'Previous move', run: (workspace) => step(workspace, -1) },
  { key: 'ArrowRight', shown: '→', does: 'Next move', run: (workspace) => step(workspace, 1) },
  {
    key: 'ArrowUp',
    shown: '↑',
    does: 'Previous variation',
    run: ({ game }) => game.switchVariation(-1),
  },
  {
    key: 'ArrowDown',
    shown: '↓',
    does: 'Next variation',
    run: ({ game }) => game.switchVariation(1),
  },
  { key: 'Home', does: 'Start of the game', run: ({ game }) => game.jump(-1) },
  { key: 'End', does: 'End of the line', run: ({ game }) => game.jump(1) },
  { key: 'm', does: 'Type a move', run: () => focus('move-input') },
  {
    key: 'b',
    does: 'Play the best move',
    run: ({ game, analysis }) =>
      game.play(analysis.progress.value?.lines[0]?.moves.slice(0, 1) ?? []),
  },
  {
    key: 'a',
    does: 'Ask a question',
    run: ({ view }) => {
      view.value = 'position';
      void nextTick(() => focus('question-input'));
    },
  },
  { key: 'r', does: 'Review the game', run: (workspace) => showView(workspace, 'review') },
  { key: 'n', does: 'Next error of the review', run: ({ review }) => review.visit(1) },
  { key: 'o', does: 'Open a game or position', run: () => focus('import-input') },
  { key: 'e', does: 'Edit the board', run: ({ dialog }) => (dialog.value = 'editor') },
  { key: 'f', does: 'Flip the board', run: ({ game }) => game.flip() },
  { key: 'Escape', shown: 'Esc', does: 'Leave a preview', run: ({ preview }) => preview.close() },
  { key: '?', does: 'Show this help', run: ({ dialog }) => (dialog.value = 'help') },
];

/** Whether the event belongs to a field or a dialog. */
export function isClaimed(event: Event): boolean {
  const isInField =
    event.target instanceof Element && event.target.matches('input, textarea, select');
  return isInField || document.querySelector('dialog[open]') !== null;
}

export function useDocumentEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  listener: (event: DocumentEventMap[Name]) => void,
): void {
  document.addEventListener(name, listener);
  onUnmounted(() => document.removeEventListener(name, listener));
}

export function useShortcuts(workspace: Workspace, active: () => readonly Shortcut[]): void {
  useDocumentEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    if (
      event.key === 'Escape' &&
      event.target instanceof HTMLElement &&
      event.target.matches('input:not(dialog *), textarea')
    ) {
      event.target.blur();
    }
    const shortcut = isClaimed(event) ? undefined : active().find(({ key }) => key === event.key);
    if (shortcut && shortcut.run(workspace) !== false) {
      event.preventDefault();
    }
  });
}
