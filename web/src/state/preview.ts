import { computed, ref, shallowRef, watch } from 'vue';
import { type Scene, situationOf, stepped } from '@/words/scene';
import type { GameState } from './game';

const PLAY_INTERVAL_MS = 900;

/** A scene, and the piece of text that put it on the board. */
interface Shown {
  scene: Scene;
  owner: unknown;
  /** The user is going through its line, so the arrow keys belong to it. */
  isWalk?: boolean;
}

/**
 * What words show on the board. A scene that is pointed at lasts while the pointer stays; one that is
 * held lasts until it is closed. Neither changes the game.
 */
export class PreviewState {
  private readonly pointed = shallowRef<Shown>();
  private readonly held = shallowRef<Shown>();
  private readonly shown = computed(() => this.pointed.value ?? this.held.value);
  private timer?: ReturnType<typeof setTimeout>;

  readonly playing = ref(false);
  readonly scene = computed(() => this.shown.value?.scene);
  readonly isWalking = computed(() => this.shown.value?.isWalk ?? false);
  readonly heldOwner = computed(() => this.held.value?.owner);
  readonly situation = computed(() =>
    this.scene.value ? situationOf(this.scene.value) : this.game.current.value,
  );
  /** Whether the board shows another position than the game's. */
  readonly isElsewhere = computed(() => this.situation.value.fen !== this.game.current.value.fen);
  readonly acceptsMoves = computed(
    () =>
      this.game.freedom.value === 'analysing' ||
      (this.game.freedom.value === 'on_turn' && !this.isElsewhere.value),
  );

  constructor(private readonly game: GameState) {
    watch(game.current, () => this.close(), { flush: 'sync' });
  }

  point(scene: Scene, owner: unknown): void {
    // A pointer that rests on the text must not interrupt a line that is playing.
    if (!this.playing.value) {
      this.pointed.value = { scene, owner };
    }
  }

  leave(owner: unknown): void {
    if (this.pointed.value?.owner === owner) {
      this.pointed.value = undefined;
    }
  }

  /** The owner's text is gone, and so are its marks. A line that is being walked stays. */
  release(owner: unknown): void {
    this.leave(owner);
    if (this.heldOwner.value === owner && !this.held.value?.isWalk) {
      this.held.value = undefined;
    }
  }

  hold(
    scene: Scene,
    owner: unknown,
    isWalk = situationOf(scene).fen !== this.game.current.value.fen,
  ): void {
    this.close();
    this.held.value = { scene, owner, isWalk };
  }

  playOut(scene: Scene, owner: unknown): void {
    this.hold(scene, owner, true);
    this.playing.value = stepped(scene, 1) !== undefined;
    if (this.playing.value) {
      this.timer = setTimeout(
        () => this.playOut(stepped(scene, 1) ?? scene, owner),
        PLAY_INTERVAL_MS,
      );
    }
  }

  step(direction: 1 | -1): void {
    const held = this.held.value;
    if (held) {
      this.hold(stepped(held.scene, direction) ?? held.scene, held.owner, true);
    }
  }

  togglePlaying(): void {
    const held = this.held.value;
    if (held && this.playing.value) {
      this.hold(held.scene, held.owner, true);
    } else if (held) {
      this.playOut(stepped(held.scene, 1) ?? { ...held.scene, ply: 0 }, held.owner);
    }
  }

  /** Plays the moves that are on show into the game, and then `more`. */
  keep(...more: string[]): void {
    const scene = this.scene.value;
    const shown = scene?.steps.slice(0, scene.ply).map((step) => step.move.uci) ?? [];
    this.close();
    this.game.play([...shown, ...more], scene?.origin);
  }

  close(): void {
    clearTimeout(this.timer);
    this.playing.value = false;
    this.pointed.value = undefined;
    this.held.value = undefined;
  }
}
