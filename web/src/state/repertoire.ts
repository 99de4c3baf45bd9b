import { ref, shallowRef } from 'vue';
import { Problem } from '@/api/problem';
import { readFile } from '@/import/text';
import type { ServerState } from './server';
import { readStored, writeStored } from './storage';
import { useTask } from './task';

const KEY = 'kibitz.repertoire';
// It travels with every review, and the game needs the rest of the request.
const SHARE_OF_REQUEST = 0.75;

interface RepertoireFile {
  name: string;
  pgn: string;
}

function storedFile(): RepertoireFile | undefined {
  const { name, pgn } = readStored('localStorage', KEY);
  return typeof name === 'string' && typeof pgn === 'string' ? { name, pgn } : undefined;
}

/** The user's prepared lines, kept in this browser. The server reads them with each review. */
export class RepertoireState {
  readonly file = shallowRef(storedFile());
  /** Rises with each change of the file. */
  readonly revision = ref(0);
  readonly task = useTask();

  constructor(private readonly server: ServerState) {}

  async load(files: File[]): Promise<void> {
    if (files.length === 0) {
      return;
    }
    await this.task.run(async (signal) => {
      const name = files.map((file) => file.name).join(', ');
      const pgn = (await Promise.all(files.map(readFile))).join('\n\n');
      const { limits } = await this.server.describe();
      signal.throwIfAborted();
      if (new Blob([JSON.stringify(pgn)]).size > SHARE_OF_REQUEST * limits.max_body) {
        throw new Problem(
          `${name} is larger than this server takes.`,
          'Choose fewer chapters, or use “kibitz review --repertoire”.',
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
    writeStored('localStorage', KEY, file ?? {});
  }
}
