import type { Client } from './client';
import { unreachable } from './problem';
import type { ExplainEvents, Explanation } from './types';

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
