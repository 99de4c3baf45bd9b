import type { Client } from './client';
import { unreachable } from './problem';
import type { ExplainEvents, Explanation, Judgement } from './types';

/** The explanation in kibitz's own words, without the first verdict. Aborting stops the search. */
export async function explainOnce(
  client: Client,
  request: object,
  signal: AbortSignal,
): Promise<Explanation> {
  let result: Explanation | undefined;
  await client.stream<Pick<ExplainEvents, 'explanation'>>(
    'explain',
    { ...request, voice: 'builtin' },
    signal,
    { explanation: (explanation) => (result = explanation) },
  );
  signal.throwIfAborted();
  if (!result) {
    throw unreachable();
  }
  return result;
}

export async function judgeMove(
  client: Client,
  request: { move: string },
  signal: AbortSignal,
): Promise<Judgement> {
  const { move, claims } = await explainOnce(client, request, signal);
  return { label: move?.label ?? '', claims };
}
