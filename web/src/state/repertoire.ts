import { ref, shallowRef } from 'vue';
import { bytesInRequest } from '@/api/client';
import { Problem } from '@/api/problem';
import { readFile } from '@/import/text';
import type { ServerState } from './server';
import { readStored, writeStored } from './storage';
import { useTask } from './task';

/** Where each is stored, and how much of a request it may take. The games need the rest. */
const USES = {
  review: { key: 'kibitz.repertoire', share: 3 / 4 },
  white: { key: 'kibitz.repertoire.white', share: 1 / 3 },
  black: { key: 'kibitz.repertoire.black', share: 1 / 3 },
};

interface RepertoireFile {
  name: string;
  pgn: string;
}

function storedFile(key: string): RepertoireFile | undefined {
  const { name, pgn } = readStored('localStorage', key);
  return typeof name === 'string' && typeof pgn === 'string' ? { name, pgn } : undefined;
}

/** Prepared lines, kept in this browser. The server reads them with each review or report. */
export class RepertoireState {
  readonly file = shallowRef<RepertoireFile>();
  /** Rises with each change of the file. */
  readonly revision = ref(0);
  readonly task = useTask();

  constructor(
    private readonly server: ServerState,
    private readonly use: keyof typeof USES,
  ) {
    this.file.value = storedFile(USES[use].key);
  }

  async load(files: File[]): Promise<void> {
    if (files.length === 0) {
      return;
    }
    await this.task.run(async (signal) => {
      const name = files.map((file) => file.name).join(', ');
      const pgn = (await Promise.all(files.map(readFile))).join('\n\n');
      const { limits } = await this.server.describe();
      signal.throwIfAborted();
      if (bytesInRequest(pgn) > USES[this.use].share * limits.max_body) {
        throw new Problem(
          `${name} is larger than this server takes.`,
          'Choose fewer chapters, or use --repertoire on the command line.',
        );
      }
      this.replace({ name, pgn });
    });
  }

  remove(): void {
    this.replace(undefined);
  }

  private replace(file: RepertoireFile | undefined): void {
    this.file.value = file;
    this.revision.value++;
    writeStored('localStorage', USES[this.use].key, file ?? {});
  }
}
