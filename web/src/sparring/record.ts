// A sparring game as plain data: what is stored, and what its end is called.
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { Status } from '@/api/types';
import { sideName } from '@/chess/notation';
import { replay, tidyFen } from '@/chess/rules';

const DRAWS = {
  stalemate: 'stalemate',
  insufficient_material: 'insufficient material',
  fifty_moves: 'the fifty-move rule',
  repetition: 'repetition',
};
const STANDINGS = ['ongoing', 'checkmate', 'resigned', ...Object.keys(DRAWS)];

export type Standing = Status | 'resigned';

export interface Terms {
  fen: string;
  /** The user's. */
  side: Color;
  /** The opponent's. */
  rating: number;
  /** With the same seed, the opponent answers the same moves alike. */
  seed: number;
}

export interface BoutRecord extends Terms {
  moves: string[];
  standing: Standing;
}

export interface Ending {
  /** As in PGN. */
  result: string;
  text: string;
}

/** Undefined unless what was stored is a whole, legal game. */
export function readRecord(stored: Record<string, unknown>): BoutRecord | undefined {
  const { fen, side, rating, seed, moves, standing } = stored as Partial<BoutRecord>;
  try {
    return fen &&
      moves &&
      standing &&
      (side === 'white' || side === 'black') &&
      typeof rating === 'number' &&
      typeof seed === 'number' &&
      STANDINGS.includes(standing) &&
      replay(tidyFen(fen), moves).length === moves.length
      ? { fen, side, rating, seed, moves, standing }
      : undefined;
  } catch {
    return undefined;
  }
}

export function endingOf(standing: Standing, user: Color, toMove: Color): Ending | undefined {
  const winFor = (side: Color): string => (side === 'white' ? '1-0' : '0-1');
  switch (standing) {
    case 'ongoing':
      return undefined;
    case 'resigned':
      return { result: winFor(opposite(user)), text: 'You resigned' };
    case 'checkmate':
      return {
        result: winFor(opposite(toMove)),
        text:
          toMove === user ? `Checkmate: ${sideName(opposite(user))} wins` : 'Checkmate: you win',
      };
    default:
      return { result: '1/2-1/2', text: `Drawn by ${DRAWS[standing]}` };
  }
}

export function tagsOf({ side, rating }: Terms): Map<string, string> {
  const opponent = sideName(opposite(side));
  return new Map([
    ['Event', 'Sparring'],
    [sideName(side), 'You'],
    [opponent, 'kibitz'],
    [`${opponent}Elo`, String(rating)],
  ]);
}
