import { ref, shallowRef } from 'vue';

import {
  type Contents,
  type Entry,
  nothingToOpen,
  type Opened,
  readContents,
} from '@/import/entries';
import { foreignLetters } from '@/import/letters';
import { readFile, sideOfLink } from '@/import/text';
import type { HistoryState } from './history';
import type { NoticeState } from './notices';
import type { ServerState } from './server';
import { useTask } from './task';

/** Opening what was pasted or dropped. */
export class ImporterState {
  readonly task = useTask();
  /** The text in the box. It stays there until it has been opened. */
  readonly draft = ref('');
  /** From 0 to 1. */
  readonly progress = ref(0);
  /** The games of the last text that held several. */
  readonly contents = shallowRef<Contents>({ entries: [], notes: [] });
  readonly isChoosing = ref(false);

  constructor(
    private readonly server: ServerState,
    private readonly history: HistoryState,
    private readonly notices: NoticeState,
  ) {}

  openDraft(): Promise<boolean> {
    return this.openText(this.draft.value);
  }

  async openText(text: string, pieces?: string): Promise<boolean> {
    const opened =
      text.trim() !== '' && (await this.task.run((signal) => this.read(text, signal, pieces)));
    if (opened && this.draft.value === text) {
      this.draft.value = '';
    }
    return opened;
  }

  openFiles(files: File[]): Promise<boolean> {
    return this.task.run(async (signal) => {
      const texts = await Promise.all(files.map(readFile));
      await this.read(texts.join('\n\n'), signal);
    });
  }

  choose(entry: Entry): Promise<boolean> {
    this.isChoosing.value = false;
    return this.task.run(async (signal) => this.show(await entry.open(signal)));
  }

  show({ game, node, side, notes }: Opened): void {
    this.history.open(game, node, side);
    this.notices.dismiss();
    if (notes.length > 0) {
      this.notices.show({ lines: notes, lasting: true });
    }
  }

  private async read(text: string, signal: AbortSignal, pieces?: string): Promise<void> {
    this.progress.value = 0;
    const { limits } = await this.server.describe();
    const contents = await readContents(text, {
      client: this.server.client,
      maxBody: limits.max_body,
      pieces,
      signal,
      onProgress: (share) => (this.progress.value = share),
    });
    const [first, second] = contents.entries;
    if (!first) {
      throw nothingToOpen();
    }
    const foreign = first.problem && foreignLetters(first.problem, text);
    if (foreign && contents.entries.every((entry) => entry.problem)) {
      throw foreign;
    }
    if (second) {
      this.contents.value = contents;
      this.isChoosing.value = true;
    } else {
      const opened = await first.open(signal);
      this.show({ ...opened, side: sideOfLink(text), notes: [...contents.notes, ...opened.notes] });
    }
  }
}
