// The state that the whole page shares. App.vue makes it, and components take the parts they need.
import { computed, inject, type InjectionKey, provide, type Ref, ref } from 'vue';
import type { GameNode } from '@/chess/tree';
import { AnalysisState } from './analysis';
import { ChancesState } from './chances';
import { ChatState } from './chat';
import { CoachState } from './coach';
import { ExplorerState } from './explorer';
import { GameState } from './game';
import { HistoryState } from './history';
import { ImporterState } from './importer';
import { JudgementState } from './judgement';
import { NoticeState } from './notices';
import { PracticeState } from './practice';
import { type Preferences, usePreferences } from './preferences';
import { PreviewState } from './preview';
import { RepertoireState } from './repertoire';
import { ReviewState } from './review';
import { ServerState } from './server';
import { SparringState } from './sparring';

export const VIEWS = ['position', 'review', 'coach', 'explorer', 'chances', 'play'] as const;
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
  repertoire: RepertoireState;
  explorer: ExplorerState;
  chances: ChancesState;
  sparring: SparringState;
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
  const repertoire = new RepertoireState(server, 'review');
  const review = new ReviewState(game, server.client, preferences, repertoire);
  const view = ref<View>('position');
  // These views follow the board only while they are on show.
  const nodeIn = (name: View): Ref<GameNode | undefined> =>
    computed(() => (view.value === name ? game.current.value : undefined));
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
    repertoire,
    explorer: new ExplorerState(nodeIn('explorer'), server, importer),
    chances: new ChancesState(nodeIn('chances'), server.client, preferences),
    sparring: new SparringState(game, server.client, preferences),
    view,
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
