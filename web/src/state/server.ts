import { ref, shallowRef } from 'vue';
import { Client } from '@/api/client';
import type { Info } from '@/api/types';
import { readStored, writeStored } from './storage';

const KEY = 'kibitz.token';

/** The connection: the client, its token, and what the server says of itself. */
export class ServerState {
  private readonly token = ref(String(readStored('sessionStorage', KEY).token ?? ''));

  readonly client = new Client(() => this.token.value);
  readonly info = shallowRef<Info>();

  constructor() {
    this.describeQuietly();
  }

  async describe(): Promise<Info> {
    return (this.info.value ??= await this.client.json<Info>('info'));
  }

  /** Kept until the tab is closed. */
  setToken(token: string): void {
    this.token.value = token;
    writeStored('sessionStorage', KEY, { token });
    this.describeQuietly();
  }

  // Whatever stops this also stops the analysis, which reports it.
  private describeQuietly(): void {
    this.describe().catch(() => undefined);
  }
}
