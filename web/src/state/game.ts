import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import { computed, ref, shallowRef } from 'vue';
import {
  endOfLine,
  followMoves,
  type Game,
  type GameNode,
  isMoveNode,
  makeMainLine,
  type MoveNode,
  newGame,
  removeMove,
} from '@/chess/tree';

/** The open game and the place in it. */
export class GameState {
  private readonly game = shallowRef(newGame());
  private readonly node = shallowRef(this.game.value.root);
  private readonly revision = ref(0);

  /** A new object after every edit, so that whatever reads the tree through it is computed again. */
  readonly tree = computed(() => ({ ...this.game.value, revision: this.revision.value }));
  readonly current = computed(() => this.node.value);
  readonly orientation = ref<Color>('white');
  /** Against an opponent, the user moves only in turn, and no line of the words can be kept. */
  readonly freedom = ref<'analysing' | 'on_turn' | 'waiting'>('analysing');

  open(game: Game, node: GameNode): void {
    this.game.value = game;
    this.node.value = node;
  }

  goTo(node: GameNode | undefined): void {
    this.node.value = node ?? this.node.value;
  }

  step(direction: 1 | -1): void {
    this.goTo(direction > 0 ? this.node.value.children[0] : this.node.value.parent);
  }

  jump(direction: 1 | -1): void {
    this.goTo(direction > 0 ? endOfLine(this.node.value) : this.game.value.root);
  }

  /** Goes to the next or previous alternative to the last move. False if it has none. */
  switchVariation(direction: 1 | -1): boolean {
    const siblings: GameNode[] = this.node.value.parent?.children ?? [];
    this.goTo(siblings.at((siblings.indexOf(this.node.value) + direction) % siblings.length));
    return siblings.length > 1;
  }

  play(moves: readonly string[], from = this.node.value): void {
    this.goTo(followMoves(from, moves));
    this.revision.value++;
  }

  promoteCurrent(): void {
    makeMainLine(this.node.value);
    this.revision.value++;
  }

  /** Deletes the move and all that follows it. The result undoes that. */
  remove(node: MoveNode): () => void {
    const { root } = this.game.value;
    const restore = removeMove(node);
    this.goTo(node.parent);
    this.revision.value++;
    return () => {
      if (this.game.value.root === root) {
        restore();
        this.goTo(node);
        this.revision.value++;
      }
    };
  }

  flip(): void {
    this.orientation.value = opposite(this.orientation.value);
  }

  get lastMove(): MoveNode | undefined {
    return isMoveNode(this.node.value) ? this.node.value : undefined;
  }
}
