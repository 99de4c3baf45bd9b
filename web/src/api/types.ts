// The parts of docs/openapi.yaml that the page reads. Scores and chances are White's.
import type { Color, SquareName } from 'chessops/types';

export type Level = 'beginner' | 'club' | 'expert';
export type Score = { cp: number } | { mate: number };
/** Wins, draws and losses, per mille. */
export type Wdl = [number, number, number];
export type Status =
  'ongoing' | 'checkmate' | 'stalemate' | 'insufficient_material' | 'fifty_moves' | 'repetition';

export interface PositionInput {
  fen: string;
  moves: string[];
}

export interface Arrow {
  kind: 'move' | 'threat' | 'attack' | 'defence';
  from: SquareName;
  to: SquareName;
}

export interface Claim {
  kind: string;
  text: string;
  section: string;
  /** From the root to the position in which the men, squares and arrows belong. */
  after: string[];
  men: string[];
  squares: SquareName[];
  arrows: Arrow[];
  line: string[];
  details: { variant?: string; alternatives?: string[] };
}

export interface Line {
  moves: string[];
  score: Score;
}

export type Factor = 'material' | 'mobility' | 'safety' | 'packing_density' | 'expansion';

export interface Shashin {
  zone: string;
  black_zone: string;
  factors: Record<Factor, Record<Color, number>>;
}

export interface Progress {
  fen: string;
  score: Score;
  wdl: Wdl;
  shashin: Shashin;
  lines: Line[];
  depth: number;
}

/** A move's label and its reasons, whose root is the position before the move. */
export interface Judgement {
  label: string;
  claims: Claim[];
}

export interface Explanation extends Progress {
  status: Status;
  claims: Claim[];
  move?: { label: string };
  suggested_questions?: string[];
  notes?: string[];
}

export interface Sentence {
  text: string;
  speaker: 'builtin' | 'model';
  claims: Claim[];
}

export interface Turn {
  role: 'user' | 'assistant';
  content: string;
}

export interface Refusal {
  code: string;
  message: string;
  line?: number;
}

export interface Games {
  results: { game?: number; error?: Refusal }[];
  /** The games that have no error, in order. */
  pgn: string;
  notes?: string[];
}

export interface Opening {
  eco: string;
  name: string;
}

export interface Info {
  version: string;
  engine: string;
  model: string | null;
  limits: { default_nodes: number; max_nodes: number; max_body: number };
  database: boolean;
  book: boolean;
}

export interface ExplainEvents {
  verdict: Explanation;
  lines: Progress;
  explanation: Explanation;
}

export interface AskEvents {
  sentence: Sentence;
  note: { text: string };
  answer: { suggested_questions?: string[] };
}
