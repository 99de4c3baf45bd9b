// A scene is what words put on the board: a line from some position of the game, a place in that
// line, and the marks that belong there.
import type { SquareName } from 'chessops/types';
import type { Arrow, Claim } from '@/api/types';
import { lineText, numbered } from '@/chess/notation';
import { PASS, replay, type Situation, type Step } from '@/chess/rules';
import type { GameNode } from '@/chess/tree';

export interface Marks {
  men: SquareName[];
  squares: SquareName[];
  arrows: Arrow[];
}

export interface Scene {
  origin: GameNode;
  steps: Step[];
  /** How many of the steps have been played. */
  ply: number;
  /** Marks are true of one position only, and are drawn in no other. */
  marked?: { ply: number; marks: Marks };
}

export const NO_MARKS: Marks = { men: [], squares: [], arrows: [] };

export function moveArrow(step: Step | undefined, kind: Arrow['kind'] = 'move'): Arrow[] {
  const [from, to] = step?.move.squares ?? [];
  return from && to && from !== to ? [{ kind, from, to }] : [];
}

/** The claim in the position where it holds, ready to play its line. */
export function claimScene(origin: GameNode, claim: Claim): Scene {
  const steps = replay(origin.fen, [...claim.after, ...claim.line]);
  const ply = claim.after.length;
  if (steps.length < ply) {
    return { origin, steps: [], ply: 0 };
  }
  const men = claim.men.map((man) => man.slice(1) as SquareName);
  return {
    origin,
    steps,
    ply,
    marked: { ply, marks: { men, squares: claim.squares, arrows: claim.arrows } },
  };
}

/** The lines whose moves the claim's sentence may name: its own, then its alternatives. */
export function claimLines(origin: GameNode, claim: Claim): Scene[] {
  const alternatives = (claim.details.alternatives ?? []).map((move) => ({
    origin,
    steps: replay(origin.fen, [...claim.after, move]),
    ply: 0,
  }));
  return [claimScene(origin, claim), ...alternatives];
}

/** A hint that marks the man who should make the move, and does not say where to. */
export function pointAtMover(origin: GameNode, step?: Step): { text: string; scene: Scene } {
  const men = step?.move.squares.slice(0, 1) ?? [];
  const marked = { ply: 0, marks: { ...NO_MARKS, men } };
  return { text: `Look at the man on ${men[0]}.`, scene: { origin, steps: [], ply: 0, marked } };
}

/** The position at the end of the moves. */
export function sceneAfter(origin: GameNode, moves: readonly string[]): Scene {
  const steps = replay(origin.fen, moves);
  return { origin, steps, ply: steps.length };
}

export function situationOf({ origin, steps, ply }: Scene): Situation {
  return steps[ply - 1] ?? origin;
}

export function marksOf({ steps, ply, marked }: Scene): Marks {
  if (marked?.ply === ply) {
    return marked.marks;
  }
  const isThreat = steps[ply - 2]?.move.uci === PASS;
  return { ...NO_MARKS, arrows: moveArrow(steps[ply - 1], isThreat ? 'threat' : 'move') };
}

export function isEmpty(scene: Scene): boolean {
  return (
    scene.steps.length === 0 && Object.values(marksOf(scene)).every((list) => list.length === 0)
  );
}

/** The scene one move on or back, passing over a pass. Undefined at either end. */
export function stepped(scene: Scene, direction: 1 | -1): Scene | undefined {
  const ply = scene.ply + direction;
  if (ply < 0 || ply > scene.steps.length) {
    return undefined;
  }
  const next = { ...scene, ply };
  return scene.steps[ply - 1]?.move.uci === PASS ? stepped(next, direction) : next;
}

/** Says which position is on the board, for someone who was looking at `current`. */
export function caption(scene: Scene, current: GameNode): string {
  const played = scene.steps.slice(0, scene.ply);
  if (played.length === 0) {
    return scene.origin !== current && current.move
      ? `before ${numbered(current.move)}`
      : 'before the first move';
  }
  const pass = played.findIndex((step) => step.move.uci === PASS);
  const real = pass < 0 ? played : played.slice(0, pass);
  const threat = played.slice(real.length + 1);
  return [
    real.length > 0 && `after ${lineText(real)}`,
    threat.length > 0 && `the threat ${lineText(threat)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
