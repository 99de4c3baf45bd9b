// The parts of /api/v1/chances and /api/v1/play that the page reads.
import type { Claim, Score, Status } from './types';

export const SOURCES = ['human', 'games', 'softmax'] as const;
export type Source = (typeof SOURCES)[number];

export interface TreeNode {
  /** The root has none, nor has the leaf that stands for all unlisted replies. */
  move?: string;
  /** Of a reply. */
  probability?: number;
  /** The expected points of the side to move at the root. */
  value: number;
  evaluation?: Score;
  /** The best of our moves from its parent. */
  chosen?: true;
  children?: TreeNode[];
}

export interface Chances {
  candidates: { move: string; san: string }[];
  claims: Claim[];
  /** The move with the best worst case, if each probability may move by `shift` points. */
  sensitivity: { shift: number; best: string | null; worst_case: Record<string, number> }[];
  tree: { root: TreeNode };
  notes?: string[];
}

export interface Reply {
  /** Null if the game was already over. */
  move: string | null;
  status: Status;
}
