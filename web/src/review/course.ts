// The course of a reviewed game: its line, its errors and its graph.
import type { ReviewedMove, Survey } from '@/api/review';
import type { Score } from '@/api/types';
import { type Game, type GameNode, mainLine, type MoveNode, pathTo } from '@/chess/tree';
import { labelStyle } from '@/words/labels';

// The tags that the review reads.
const TELLING_TAGS = ['White', 'Black', 'WhiteElo', 'BlackElo', 'Result'];

/** A position on the graph, whose index is its ply. `x` and `y` are percentages from the top left. */
export interface GraphPoint {
  x: number;
  y: number;
  score: Score;
}

/** Equal for two games if one review serves both. Variations and comments do not count. */
export function signature(game: Game): string {
  return JSON.stringify([
    game.root.fen,
    mainLine(game).map((node) => node.move.uci),
    TELLING_TAGS.map((name) => game.tags.get(name)),
  ]);
}

/** The node's ply in the line, or that at which its variation leaves the line. */
export function plyIn(line: readonly MoveNode[], node: GameNode): number {
  return pathTo(node).filter((at, index) => at === line[index]).length;
}

export function shownLabel(move: ReviewedMove): string {
  return move.distinction ?? move.label;
}

export function isError(move: { label: string }): boolean {
  return labelStyle(move.label).isError ?? false;
}

/** The nearest of the moves after or before the ply, going round at the ends. */
export function neighbour<Move extends { ply: number }>(
  moves: readonly Move[],
  ply: number,
  direction: 1 | -1,
): Move | undefined {
  const ordered = direction > 0 ? moves : [...moves].reverse();
  return ordered.find((move) => (move.ply - ply) * direction > 0) ?? ordered[0];
}

/** White's winning chances. A move that is final replaces the survey's guess. */
export function graphPoints(survey: Survey, finals: readonly ReviewedMove[]): GraphPoint[] {
  const start = { score: survey.start_score, white_percent: survey.start_white_percent };
  const moves = survey.moves.map((guess, index) => finals[index] ?? guess);
  return [start, ...moves].map(({ score, white_percent }, ply) => ({
    x: (100 * ply) / Math.max(moves.length, 1),
    y: 100 - white_percent,
    score,
  }));
}
