import { onScopeDispose, type Ref, ref, shallowRef } from 'vue';
import { type Problem, toProblem } from '@/api/problem';

/** While someone runs through a game, only the position they stop at is worth a search. */
export const SKIMMING_MS = 150;

/** One piece of cancellable work at a time: starting another cancels the last, unheard. */
export interface Task {
  busy: Ref<boolean>;
  problem: Ref<Problem | undefined>;
  /** Whether the work ran to its end. It never rejects. */
  run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean>;
  cancel(): void;
}

export function useTask(): Task {
  const busy = ref(false);
  const problem = shallowRef<Problem>();
  let controller: AbortController | undefined;

  function cancel(): void {
    controller?.abort();
    busy.value = false;
    problem.value = undefined;
  }

  async function run(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
    cancel();
    controller = new AbortController();
    const { signal } = controller;
    busy.value = true;
    const failure = await work(signal).then(() => undefined, toProblem);
    if (signal.aborted) {
      return false;
    }
    busy.value = false;
    problem.value = failure;
    return !failure;
  }

  onScopeDispose(cancel, true);
  return { busy, problem, run, cancel };
}

/** Rejects if the signal fires meanwhile. */
export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
