// Finds the moves that a sentence names, so that each can be shown on the board.
import type { Step } from '@/chess/rules';
import type { Scene } from './scene';

/** A stretch of a sentence. One that names a move has the scene just after that move. */
export interface Fragment {
  text: string;
  scene?: Scene;
}

const MOVE =
  /(?<![\w-])(?:(\d+)(\.\.\.|…|\.) ?|(\.\.\.|…))?(O-O(?:-O)?|[NBRQK]?[a-h]?[1-8]?x?[a-h][1-8](?:=[NBRQ])?)[+#]?(?![\w-])/g;

function isSan(step: Step | undefined, san: string): boolean {
  return step?.move.san.replace(/[+#]$/, '') === san;
}

function findMove(lines: Scene[], matches: (step: Step) => boolean): Scene | undefined {
  for (const line of lines) {
    const index = line.steps.findIndex(matches);
    if (index >= 0) {
      return { ...line, ply: index + 1 };
    }
  }
  return undefined;
}

function resolve(match: RegExpMatchArray, lines: Scene[], preceding?: Scene): Scene | undefined {
  const [, number, dots, bareDots, san = ''] = match;
  const side = dots === '.' ? 'white' : (dots ?? bareDots) && 'black';
  const fits = (step?: Step): boolean =>
    isSan(step, san) &&
    (!number || step?.move.number === Number(number)) &&
    (!side || step?.move.side === side);
  if (preceding && fits(preceding.steps[preceding.ply])) {
    return { ...preceding, ply: preceding.ply + 1 };
  }
  // Alone, "e4" is as likely a square as a move.
  return !side && /^[a-h][1-8]$/.test(san) ? undefined : findMove(lines, fits);
}

/** Cuts the text at every move that one of the lines holds. The fragments join to the text again. */
export function linkMoves(text: string, lines: Scene[]): Fragment[] {
  const fragments: Fragment[] = [];
  let end = 0;
  for (const match of text.matchAll(MOVE)) {
    const gap = text.slice(end, match.index);
    const scene = resolve(match, lines, gap === ' ' ? fragments.at(-1)?.scene : undefined);
    if (scene) {
      fragments.push({ text: gap }, { text: match[0], scene });
      end = match.index + match[0].length;
    }
  }
  return [...fragments, { text: text.slice(end) }].filter((fragment) => fragment.text);
}
