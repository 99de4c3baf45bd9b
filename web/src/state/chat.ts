import { computed, shallowReactive, watch } from 'vue';
import type { Problem } from '@/api/problem';
import type { AskEvents, Sentence, Turn } from '@/api/types';
import { type GameNode, positionInput } from '@/chess/tree';
import type { AnalysisState } from './analysis';
import type { GameState } from './game';
import { type Preferences, readerOf } from './preferences';
import type { ServerState } from './server';
import { useTask } from './task';

// The server keeps no more than these.
const REMEMBERED_EXCHANGES = 10;

export interface Exchange {
  question: string;
  sentences: Sentence[];
  notes: string[];
  followUps: string[];
  state: 'answering' | 'done' | 'stopped' | 'failed';
  problem?: Problem;
}

function turnsOf(exchanges: Exchange[]): Turn[] {
  return exchanges
    .filter((exchange) => exchange.state === 'done')
    .slice(-REMEMBERED_EXCHANGES)
    .flatMap(({ question, sentences }): Turn[] => [
      { role: 'user', content: question },
      { role: 'assistant', content: sentences.map((sentence) => sentence.text).join(' ') },
    ]);
}

/** The chat. Each position has its own, so an answer is only ever seen under its position. */
export class ChatState {
  private readonly threads = shallowReactive(new WeakMap<GameNode, Exchange[]>());
  private readonly task = useTask();

  readonly exchanges = computed(() => this.threads.get(this.game.current.value) ?? []);
  readonly busy = computed(() => this.task.busy.value);

  constructor(
    private readonly game: GameState,
    private readonly server: ServerState,
    private readonly preferences: Preferences,
    private readonly analysis: AnalysisState,
  ) {
    watch(game.current, () => this.stop(), { flush: 'sync' });
  }

  async ask(question: string, earlier = this.exchanges.value): Promise<void> {
    const node = this.game.current.value;
    const exchange = shallowReactive<Exchange>({
      question,
      sentences: [],
      notes: [],
      followUps: [],
      state: 'answering',
    });
    this.threads.set(node, [...earlier, exchange]);
    const request = {
      ...positionInput(node),
      ...this.analysis.limitsAt(node),
      question,
      history: turnsOf(earlier),
      ...readerOf(this.preferences),
    };
    const finished = await this.task.run((signal) => {
      signal.addEventListener('abort', () => {
        exchange.state = exchange.state === 'answering' ? 'stopped' : exchange.state;
      });
      return this.server.client.stream<AskEvents>('ask', request, signal, {
        sentence: (sentence) => (exchange.sentences = [...exchange.sentences, sentence]),
        note: ({ text }) => (exchange.notes = [...exchange.notes, text]),
        answer: (answer) => (exchange.followUps = answer.suggested_questions ?? []),
      });
    });
    if (exchange.state === 'answering') {
      exchange.state = finished ? 'done' : 'failed';
      exchange.problem = this.task.problem.value;
    }
  }

  /** Asks again, in place of that exchange. */
  retry(exchange: Exchange): Promise<void> {
    return this.ask(
      exchange.question,
      this.exchanges.value.filter((other) => other !== exchange),
    );
  }

  stop(): void {
    this.task.cancel();
  }
}
