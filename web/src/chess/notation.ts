// Moves, scores and positions as people read them.
import type { Color } from 'chessops/types';
import { makeSquare } from 'chessops/util';
import type { Score } from '@/api/types';
import { type PlayedMove, positionOf, type Step } from './rules';

const MOVE_GLYPHS = ['', '!', '?', '!!', '??', '!?', '?!', '□'];
const POSITION_GLYPHS: Record<number, string> = {
  10: '=',
  13: '∞',
  14: '⩲',
  15: '⩱',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
};

export function sideName(side: Color): string {
  return side === 'white' ? 'White' : 'Black';
}

export function numbered(move: PlayedMove): string {
  return `${move.number}${move.side === 'white' ? '.' : '...'}${move.san}`;
}

/** A move within a line: Black's has a number only where the line begins or resumes. */
export function inLine(move: PlayedMove, resumes: boolean): string {
  return resumes || move.side === 'white' ? numbered(move) : move.san;
}

/** Leaves out passes, as a book does when it gives a threat. */
export function lineText(steps: readonly Step[]): string {
  const isPass = (step?: Step): boolean => !step?.move.squares.length;
  return steps
    .flatMap((step, index) => (isPass(step) ? [] : inLine(step.move, isPass(steps[index - 1]))))
    .join(' ');
}

export function glyphs(nags: readonly number[]): string {
  return nags
    .map((nag) => MOVE_GLYPHS[nag] ?? (POSITION_GLYPHS[nag] ? ` ${POSITION_GLYPHS[nag]}` : ''))
    .join('');
}

export function scoreText(score: Score): string {
  if ('mate' in score) {
    return `#${score.mate < 0 ? '−' : ''}${Math.abs(score.mate) || ''}`;
  }
  const pawns = Math.abs(score.cp / 100).toFixed(2);
  return Number(pawns) === 0 ? pawns : `${score.cp > 0 ? '+' : '−'}${pawns}`;
}

/** For those who cannot see the board. */
export function describePosition(fen: string): string {
  const { board, turn } = positionOf(fen);
  const menOf = (side: Color): string =>
    [...board[side]].map((square) => `${board.getRole(square)} ${makeSquare(square)}`).join(', ');
  return `${sideName(turn)} to move. White: ${menOf('white')}. Black: ${menOf('black')}.`;
}

export function clockText(seconds: number): string {
  return new Date(seconds * 1000)
    .toISOString()
    .slice(11, 19)
    .replace(/^00:0?|^0/, '');
}
