// Marks in chessground's terms. It writes labels as raw HTML, so no shape here ever carries text.
import type { DrawBrush, DrawBrushes, DrawShape } from '@lichess-org/chessground/draw';
import type { SquareClasses } from '@lichess-org/chessground/types';
import { parseComment } from 'chessops/pgn';
import { makeSquare } from 'chessops/util';
import type { Arrow } from '@/api/types';
import type { Marks } from '@/words/scene';

function brush(key: string, color: string, lineWidth = 10): DrawBrush {
  return { key, color, lineWidth, opacity: 1 };
}

export const BRUSHES: DrawBrushes = {
  green: brush('green', '#1c7a4a'),
  red: brush('red', '#c2362e'),
  blue: brush('blue', '#2c5cb8'),
  yellow: brush('yellow', '#dd8f0b'),
  move: brush('move', '#14705c', 11),
  threat: brush('threat', '#c2362e', 11),
  attack: brush('attack', '#d06a0e', 7),
  defence: brush('defence', '#2c5cb8', 7),
  hint: brush('hint', '#12503f'),
};

export function arrowShapes(arrows: readonly Arrow[], brushName?: string): DrawShape[] {
  return arrows.map(({ from, to, kind }) => ({
    orig: from,
    dest: to,
    brush: brushName ?? (Object.hasOwn(BRUSHES, kind) ? kind : 'move'),
  }));
}

/** What [%cal] and [%csl] in a PGN's comments ask for. */
export function commentShapes(comments: readonly string[]): DrawShape[] {
  return comments
    .flatMap((comment) => parseComment(comment).shapes)
    .map(({ from, to, color }) => ({
      orig: makeSquare(from),
      dest: from === to ? undefined : makeSquare(to),
      brush: color,
    }));
}

export function squareClasses({ squares, men }: Marks): SquareClasses {
  return new Map([
    ...squares.map((key) => [key, 'marked-square'] as const),
    ...men.map((key) => [key, 'marked-man'] as const),
  ]);
}
