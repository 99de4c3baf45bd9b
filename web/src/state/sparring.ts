import type { Color } from 'chessops/types';
import { type EffectScope, effectScope, shallowRef, watch, watchEffect } from 'vue';
import type { Client } from '@/api/client';
import { type BoutRecord, readRecord } from '@/sparring/record';
import { BoutState } from './bout';
import type { GameState } from './game';
import type { Preferences } from './preferences';
import { readStored, writeStored } from './storage';

const KEY = 'kibitz.sparring';

function drawSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** A tab keeps to its own game. One that has none takes up the browser's latest. */
function storedRecord(): BoutRecord | undefined {
  return (
    readRecord(readStored('sessionStorage', KEY)) ?? readRecord(readStored('localStorage', KEY))
  );
}

/** Play against a chosen rating. The latest game is kept, and can be resumed. */
export class SparringState {
  private scope?: EffectScope;

  readonly latest = shallowRef(storedRecord());
  /** While there is one, it takes the place of the analysis board, which is left untouched. */
  readonly shown = shallowRef<BoutState>();

  constructor(
    game: GameState,
    private readonly client: Client,
    private readonly preferences: Preferences,
  ) {
    watch(game.current, () => this.leave());
  }

  start(fen: string, side: Color): void {
    const rating = this.preferences.opponentRating;
    this.open({ fen, side, rating, seed: drawSeed(), moves: [], standing: 'ongoing' });
  }

  resume(): void {
    if (this.latest.value) {
      this.open(this.latest.value);
    }
  }

  leave(): void {
    this.scope?.stop();
    this.shown.value?.preview.close();
    this.shown.value = undefined;
  }

  private open(record: BoutRecord): void {
    this.leave();
    this.scope = effectScope(true);
    this.scope.run(() => {
      const bout = new BoutState(record, this.client);
      // A stray click on "New game" or "Play again" must not cost the game before.
      let hasBegun = false;
      watchEffect(() => {
        hasBegun ||= bout.ownLastMove.value !== undefined;
        if (hasBegun) {
          this.store(bout.record.value);
        }
      });
      this.shown.value = bout;
    });
  }

  private store(record: BoutRecord): void {
    this.latest.value = record;
    writeStored('sessionStorage', KEY, record);
    writeStored('localStorage', KEY, record);
  }
}
