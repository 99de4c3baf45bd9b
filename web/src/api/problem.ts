import type { Refusal } from './types';

/** A failure in words for the user: what happened, and what to do about it. */
export class Problem extends Error {
  constructor(
    message: string,
    readonly advice: string,
    readonly status = 0,
    readonly code = '',
  ) {
    super(message);
  }
}

export const BAD_INPUT = 400;
export const UNAUTHORIZED = 401;

const ADVICE: Record<number, string> = {
  [BAD_INPUT]: 'Correct it and try again.',
  [UNAUTHORIZED]: 'Enter the token that the server was started with.',
  403: 'Open the page at the address that “kibitz serve” prints.',
  413: 'Try a smaller piece of it.',
  502: 'Check the engine that the server was started with, then try again.',
  503: 'Wait a moment, then try again.',
};

/** The server's messages are clauses. One that begins with a move or a square keeps its case. */
export function asSentence(clause: string): string {
  const text = /^[a-h](x?[a-h])?[1-8]/.test(clause)
    ? clause
    : clause.charAt(0).toUpperCase() + clause.slice(1);
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function refused(refusal: Refusal | undefined, status: number): Problem {
  const message = asSentence(refusal?.message ?? `the server answered with status ${status}`);
  return new Problem(
    message,
    ADVICE[status] ?? 'Try again. If it keeps happening, read the server’s log.',
    status,
    refusal?.code,
  );
}

export function unreachable(): Problem {
  return new Problem(
    'The connection to kibitz was lost.',
    'Check that “kibitz serve” is running, then try again.',
  );
}

export function toProblem(error: unknown): Problem {
  return error instanceof Problem
    ? error
    : new Problem(`Something went wrong: ${String(error)}.`, 'Try again, or reload the page.');
}
