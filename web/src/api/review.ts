// The parts of /api/v1/review and /api/v1/report that the page reads. Plies count from 1.
import type { Color } from 'chessops/types';
import type { Claim, Line, Opening, Refusal, Score } from './types';

export interface SurveyedMove {
  ply: number;
  /** After the move, as are White's winning chances. */
  score: Score;
  white_percent: number;
}

export interface ReviewedMove extends SurveyedMove {
  side: Color;
  label: string;
  distinction: string | null;
  best: string;
  best_line: Line;
  /** Their root is the position before the move. */
  claims: Claim[];
}

export interface Survey {
  start_score: Score;
  start_white_percent: number;
  opening: Opening | null;
  /** The first ply of each phase that the game reached. */
  phases: Record<string, number | null>;
  moves: SurveyedMove[];
}

export type ReviewFormat = 'pgn' | 'html';

/** The root of each claim is the position before its ply. */
export interface Narrative {
  claims: (Claim & { ply: number })[];
}

export interface Review extends Survey, Partial<Record<ReviewFormat, string>> {
  accuracy: Record<Color, number | null>;
  players: Record<Color, { average_loss: number | null }>;
  turning_points: number[];
  story: Narrative;
  /** With a repertoire, or a server that has a database or a book. */
  preparation?: Narrative;
  moves: ReviewedMove[];
}

export interface ReviewEvents {
  progress: { percent: number };
  survey: Survey;
  move: ReviewedMove;
  review: Review;
}

export interface Mistake {
  /** Its place among the games that were sent, from 1. */
  game: number;
  white: string | null;
  black: string | null;
  ply: number;
  side: Color;
  /** Before the move. */
  fen: string;
  move: string;
  best: string;
  label: string;
  /** Why the move fails. It gives the solution away. */
  text: string;
}

export interface Puzzle extends Mistake {
  goal: 'mate' | 'win' | 'advantage' | 'hold';
  line: string[];
}

export interface RateRow {
  title: string;
  side?: Color;
  games: number;
  moves: number;
  errors: number;
  /** Errors in 100 moves. */
  rate: number;
  stands_out: boolean;
}

export interface Motif {
  name: string;
  title: string;
  errors: number;
  games: number;
  recurs: boolean;
  examples: Mistake[];
}

export type RepertoireOutcome =
  'player_left' | 'opponent_left' | 'ran_out' | 'followed' | 'never_reached';

/** How a player's games with each colour ran against their repertoire. */
export interface RepertoireRecord extends Record<Color, Record<RepertoireOutcome, number>> {
  /** The moves that left it for good, the most frequent first. They come with their numbers. */
  departures: {
    by: 'player' | 'opponent';
    played: string;
    recommended: string[];
    games: number[];
  }[];
}

export interface ReportedPlayer {
  name: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  accuracy: number | null;
  errors: number;
  rate: number;
  findings: { text: string }[];
  /** The findings, or why there are none. */
  text: string;
  motifs: Motif[];
  phases: RateRow[];
  clock: RateRow[];
  openings: RateRow[];
  trend: { halves: RateRow[] } | null;
  repertoire?: RepertoireRecord;
  puzzles: Puzzle[];
}

export interface Report {
  games: { repeated: number };
  broken: { error: Refusal }[];
  players: ReportedPlayer[];
  method: string;
  html?: string;
}

export interface ReportEvents {
  progress: { percent: number; games: number };
  report: Report;
}
