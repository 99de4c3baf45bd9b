import { computed, ref, shallowReactive, shallowRef, watch } from 'vue';
import type { Exercise } from '@/review/exercise';
import type { GameState } from './game';

/** Only a first attempt with no help counts as `clean`. */
export type Mark = 'clean' | 'helped' | 'shown';

/** A set of exercises. While one is open it takes the place of the game, which is left untouched. */
export class PracticeState {
  readonly exercises = shallowRef<Exercise[]>([]);
  readonly index = ref(0);
  readonly marks = shallowReactive(new Map<Exercise, Mark>());
  readonly current = computed(() => this.exercises.value[this.index.value]);

  constructor(game: GameState) {
    watch(game.current, () => this.close());
  }

  open(exercises: Exercise[], index = 0): void {
    this.marks.clear();
    this.exercises.value = exercises;
    this.index.value = index;
  }

  /** The first mark stands. */
  mark(exercise: Exercise, mark: Mark): void {
    this.marks.set(exercise, this.marks.get(exercise) ?? mark);
  }

  /** After the last, the practice is over. */
  next(): void {
    this.index.value++;
  }

  close(): void {
    this.exercises.value = [];
  }
}
