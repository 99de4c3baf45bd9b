// Requests to /api/v1/. Every failure is thrown as a Problem.
import { EventParser } from './events';
import { refused, unreachable } from './problem';
import type { Refusal } from './types';

type Handlers<Events> = { [Name in keyof Events]: (data: Events[Name]) => void };

function lost(): never {
  throw unreachable();
}

export function bytesInRequest(value: string | object): number {
  return new Blob([JSON.stringify(value)]).size;
}

export class Client {
  constructor(private readonly token: () => string) {}

  /** A GET if there is no body. */
  async json<Result>(route: string, body?: object, signal?: AbortSignal): Promise<Result> {
    const response = await this.send(route, body, signal);
    return (await response.json().catch(lost)) as Result;
  }

  async blob(route: string, body: object, signal?: AbortSignal): Promise<Blob> {
    const response = await this.send(route, body, signal);
    return response.blob().catch(lost);
  }

  /** Resolves at `done`. No handler is called once the signal has fired. */
  async stream<Events>(
    route: string,
    body: object,
    signal: AbortSignal,
    handlers: Handlers<Events>,
  ): Promise<void> {
    const response = await this.send(route, { ...body, stream: true }, signal);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader() ?? lost();
    const parser = new EventParser();
    for (;;) {
      const chunk = (await reader.read().catch(lost)).value ?? lost();
      for (const { name, data } of parser.feed(chunk)) {
        signal.throwIfAborted();
        if (name === 'done') {
          return;
        }
        if (name === 'error') {
          throw refused((JSON.parse(data) as { error?: Refusal }).error, response.status);
        }
        if (Object.hasOwn(handlers, name)) {
          handlers[name as keyof Events](JSON.parse(data));
        }
      }
    }
  }

  private async send(route: string, body?: object, signal?: AbortSignal): Promise<Response> {
    const token = this.token();
    const response = await fetch(`api/v1/${route}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(body && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
      signal,
    }).catch(lost);
    if (!response.ok) {
      const answer = (await response.json().catch(() => ({}))) as { error?: Refusal };
      throw refused(answer.error, response.status);
    }
    return response;
  }
}
