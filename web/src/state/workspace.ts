// The state that the whole page shares. App.vue makes it, and components take the parts they need.
import { inject, type InjectionKey, provide, type Ref, ref } from 'vue';
import { AnalysisState } from './analysis';
import { ChatState } from './chat';
import { GameState } from './game';
import { HistoryState } from './history';
import { ImporterState } from './importer';
import { JudgementState } from './judgement';
import { NoticeState } from './notices';
import { type Preferences, usePreferences } from './preferences';
import { PreviewState } from './preview';
import { ServerState } from './server';

export interface Workspace {
  preferences: Preferences;
  server: ServerState;
  notices: NoticeState;
  game: GameState;
  history: HistoryState;
  importer: ImporterState;
  preview: PreviewState;
  analysis: AnalysisState;
  judgement: JudgementState;
  chat: ChatState;
  dialog: Ref<'editor' | 'samples' | 'settings' | 'share' | 'help' | undefined>;
}

const KEY: InjectionKey<Workspace> = Symbol('workspace');

export function provideWorkspace(): Workspace {
  const preferences = usePreferences();
  const server = new ServerState();
  const notices = new NoticeState();
  const game = new GameState();
  const history = new HistoryState(game, notices);
  const analysis = new AnalysisState(game, server, preferences);
  const workspace: Workspace = {
    preferences,
    server,
    notices,
    game,
    history,
    analysis,
    importer: new ImporterState(server, history, notices),
    preview: new PreviewState(game),
    judgement: new JudgementState(game, server, preferences, analysis),
    chat: new ChatState(game, server, preferences),
    dialog: ref(),
  };
  provide(KEY, workspace);
  return workspace;
}

export function useWorkspace(): Workspace {
  const workspace = inject(KEY);
  if (!workspace) {
    throw new Error('this component must be inside App');
  }
  return workspace;
}
