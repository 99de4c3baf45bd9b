// The state that the whole page shares. App.vue makes it, and components take the parts they need.
import { inject, type InjectionKey, provide, type Ref, ref } from 'vue';
import { AnalysisState } from './analysis';
import { ChatState } from './chat';
import { CoachState } from './coach';
import { GameState } from './game';
import { HistoryState } from './history';
import { ImporterState } from './importer';
import { JudgementState } from './judgement';
import { NoticeState } from './notices';
import { PracticeState } from './practice';
import { type Preferences, usePreferences } from './preferences';
import { PreviewState } from './preview';
import { ReviewState } from './review';
import { ServerState } from './server';

export const VIEWS = ['position', 'review', 'coach'] as const;
export type View = (typeof VIEWS)[number];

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
  review: ReviewState;
  coach: CoachState;
  practice: PracticeState;
  /** What the middle column shows. */
  view: Ref<View>;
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
  const importer = new ImporterState(server, history, notices);
  const review = new ReviewState(game, server.client, preferences);
  const workspace: Workspace = {
    preferences,
    server,
    notices,
    game,
    history,
    analysis,
    importer,
    review,
    preview: new PreviewState(game),
    judgement: new JudgementState(game, server, preferences, review, analysis),
    chat: new ChatState(game, server, preferences, analysis),
    coach: new CoachState(game, server, importer),
    practice: new PracticeState(game),
    view: ref('position'),
    dialog: ref(),
  };
  provide(KEY, workspace);
  return workspace;
}

/** Gives the components inside this one other parts, such as a board of their own. */
export function provideChanged(parts: Partial<Workspace>): Workspace {
  const workspace = { ...useWorkspace(), ...parts };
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
