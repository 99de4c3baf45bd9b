// A position in which someone went wrong, set as a task; and what to say of an attempt at it.
import type { Mistake, Puzzle, ReviewedMove } from '@/api/review';
import type { Claim, PositionInput } from '@/api/types';
import { numbered, sideName } from '@/chess/notation';
import { play, replay, type Situation, type Step } from '@/chess/rules';
import { type MoveNode, positionInput } from '@/chess/tree';
import { isError, shownLabel } from './course';

const GOALS = { mate: 'mate', win: 'win', advantage: 'stay on top', hold: 'hold' };

export interface Verdict {
  label: string;
  claims: Claim[];
}

export interface Exercise {
  task: string;
  tags: Map<string, string>;
  start: Situation;
  /** The start again, with the moves that show repetitions if they are known. */
  position: PositionInput;
  /** The error of the game. Only a review has claims about it; a report has `text`. */
  played: Verdict & { step: Step; text?: string };
  /** The better move, and best play after it. */
  solution: Step[];
}

export type Outcome = 'solved' | 'sound' | 'repeated' | 'wrong';

export interface Feedback extends Verdict {
  outcome: Outcome;
}

export function exerciseFromReview(
  node: MoveNode,
  move: ReviewedMove,
  tags: Map<string, string>,
): Exercise {
  return {
    task: `Find a better move for ${sideName(move.side)}`,
    tags,
    start: { fen: node.parent.fen, move: node.parent.move },
    position: positionInput(node.parent),
    played: { step: node, label: shownLabel(move), claims: move.claims },
    solution: replay(node.parent.fen, move.best_line.moves),
  };
}

export function exerciseFromReport(mistake: Mistake | Puzzle): Exercise {
  const { fen, label, text } = mistake;
  const step = play(fen, mistake.move);
  if (!step) {
    throw new Error(`${mistake.move} is not legal in ${fen}`);
  }
  const side = sideName(mistake.side);
  const isPuzzle = 'goal' in mistake;
  return {
    task: isPuzzle
      ? `${side} to play and ${GOALS[mistake.goal]}`
      : `Find a better move for ${side}`,
    tags: new Map([
      ['White', mistake.white ?? ''],
      ['Black', mistake.black ?? ''],
    ]),
    start: { fen },
    position: { fen, moves: [] },
    played: { step, label, claims: [], text },
    solution: replay(fen, isPuzzle ? mistake.line : [mistake.best]),
  };
}

/** The moves that follow one another from the start of the text, as far as they are legal. */
function readLine(fen: string, text: string): Step[] {
  const moves = text.split(' ').map((word) => word.replace(/^\d+\.+/, ''));
  const last = moves.findIndex((move) => /[.,;:]$/.test(move));
  const clause = last < 0 ? moves : moves.slice(0, last + 1);
  return replay(
    fen,
    clause.map((move) => move.replace(/[.,;:]$/, '')),
  );
}

/**
 * The two lines that a report's reason names, since it comes without claims. A reply that is named
 * after the better move could answer either move, so it is left out.
 */
export function linesInReason({ played: { step, text = '' }, solution }: Exercise): Step[][] {
  const [before = ''] = solution[0] ? text.split(numbered(solution[0].move)) : [];
  const { number, side } = step.move;
  const reply = side === 'white' ? `${number}\\.{3}` : `${number + 1}\\.(?!\\.)`;
  const start = before.search(new RegExp(`\\b${reply}`));
  return [[step, ...(start < 0 ? [] : readLine(step.fen, before.slice(start)))], solution];
}

/** Whether the claim tells what the attempt does or allows, and names no other first move. */
function isAbout({ start }: Exercise, attempt: string, { after, line, details }: Claim): boolean {
  const first = after[0] ?? line[0];
  const compares = after.length === 0 && !!details.alternatives?.length;
  return first !== undefined && play(start.fen, first)?.move.uci === attempt && !compares;
}

function withoutSpoilers(exercise: Exercise, attempt: string, claims: Claim[]): Claim[] {
  const answer = exercise.solution[0] && numbered(exercise.solution[0].move);
  return claims.filter(
    (claim) => isAbout(exercise, attempt, claim) && !(answer && claim.text.includes(answer)),
  );
}

/**
 * What to say of an attempt that the server has `judged`. That search is not the one that set the
 * exercise, so on the game's move and on the solution it is heard only where it agrees.
 */
export function feedbackOn(exercise: Exercise, attempt: string, judged: Verdict): Feedback {
  const { played, solution } = exercise;
  const reasons = judged.claims.filter(({ kind }) => kind !== 'move_label');
  if (attempt === solution[0]?.move.uci) {
    const own = isError(judged) ? [] : reasons.filter((claim) => isAbout(exercise, attempt, claim));
    return { outcome: 'solved', label: 'best', claims: own };
  }
  if (attempt === played.step.move.uci) {
    const known = played.claims.filter(({ kind }) => kind !== 'move_label');
    const claims = known.length > 0 || !isError(judged) ? known : reasons;
    return {
      outcome: 'repeated',
      label: played.label,
      claims: withoutSpoilers(exercise, attempt, claims),
    };
  }
  const claims = withoutSpoilers(exercise, attempt, reasons);
  return isError(judged)
    ? { outcome: 'wrong', label: judged.label, claims }
    : { outcome: 'sound', label: 'good', claims };
}

export function isSuccess(outcome: Outcome | undefined): boolean {
  return outcome === 'solved' || outcome === 'sound';
}
