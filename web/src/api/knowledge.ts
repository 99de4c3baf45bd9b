// The parts of /api/v1/explorer, /book and /tablebase that the page reads.
import type { Opening } from './types';

export interface NamedMove {
  move: string;
  san: string;
}

/** Games, and how many each side won. The rest are unfinished. */
export interface Tally {
  games: number;
  white: number;
  draws: number;
  black: number;
}

/** Of the player to move. Unrated players have neither bound. */
export interface RatingBand {
  band: string;
  min_rating: number | null;
  max_rating: number | null;
}

export interface GameSummary {
  id: number;
  white: string;
  black: string;
  white_rating: number | null;
  black_rating: number | null;
  result: string;
  date: string;
}

export interface ExplorerMove extends NamedMove, Tally {
  share: number;
  average_rating: number | null;
  samples: GameSummary[];
}

export interface Explorer extends Tally {
  opening: Opening | null;
  bands: RatingBand[];
  moves: ExplorerMove[];
}

export interface BookMoves {
  moves: (NamedMove & { share: number })[];
}

/** For the side to move, also where it is the result of a move. */
export interface TableResult {
  result: 'win' | 'draw' | 'loss';
  mate_in?: number;
  /** Present if the fifty-move rule alone makes it a draw. */
  without_fifty_moves?: 'win' | 'loss';
  /** False if the clock or a repetition may yet make it a draw. */
  certain: boolean;
}

export interface Tablebase extends TableResult {
  moves: (NamedMove & TableResult)[];
  line?: { moves: string[] };
}
