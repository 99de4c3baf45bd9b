// Moves with another language's piece letters. The server suggests a flag, which the page has not.
import { Problem } from '@/api/problem';

const SUGGESTION = /; if the piece letters are \w+, use --pieces (\w+)(?: \(or ([\w, ]+)\))?/;

/** A text that could be read in one of `languages`. Only the user can say which. */
export class ForeignLetters extends Problem {
  constructor(
    message: string,
    readonly text: string,
    readonly languages: string[],
  ) {
    super(message, 'Correct it, or choose the language of its piece letters.');
  }
}

export function foreignLetters({ message }: Problem, text: string): ForeignLetters | undefined {
  const [, first, others] = SUGGESTION.exec(message) ?? [];
  const languages = first && [first, ...(others?.split(', ') ?? [])];
  return languages
    ? new ForeignLetters(message.replace(SUGGESTION, ''), text, languages)
    : undefined;
}

export function languageName(code: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(code) ?? code;
}
