// A position in which someone went wrong, set as a task; and what to say of an attempt at it.
import type { Mistake, Puzzle, ReviewedMove } from '@/api/review';
import type { Claim, Judgement, PositionInput } from '@/api/types';
import { numbered, sideName } from '@/chess/notation';
import { play, replay, type Situation, type Step } from '@/chess/rules';
import { type MoveNode, positionInput } from '@/chess/tree';
import { isError, shownLabel } from './course';

const GOALS = { mate: 'and mate', win: 'and win', advantage: 'for an edge', hold: 'and hold' };

export interface Exercise {
  task: string;
  tags: Map<string, string>;
  start: Situation;
  /** The start again, with the moves that show repetitions if they are known. */
  position: PositionInput;
  /** The error of the game. Only a review has claims about it; a report has `text`. */
  played: Judgement & { step: Step; text?: string };
  /** The better move, and best play after it. */
  solution: Step[];
}

export type Outcome = 'solved' | 'sound' | 'repeated' | 'wrong';

export interface Feedback extends Judgement {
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
    task: isPuzzle ? `${side} to play ${GOALS[mistake.goal]}` : `Find a better move for ${side}`,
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

/** The move, and the line that the text gives from the first reply to it, as far as that is legal. */
function withReplies(step: Step, text: string): Step[] {
  const { number, side } = step.move;
  const reply = side === 'white' ? `${number}\\.{3}` : `${number + 1}\\.(?!\\.)`;
  const [, clause = ''] = new RegExp(`\\b${reply}(.*?)([.,;:]( |$)|$)`).exec(text) ?? [];
  const moves = clause.split(' ').map((word) => word.replace(/^\d+\.+/, ''));
  return [step, ...replay(step.fen, moves)];
}

/**
 * The lines that a report's reason names, since it comes without claims. Replies answer the error
 * until the better move is named, and that move for the rest of its sentence. The solution's own line
 * is from another search, and would put the reason's moves in the wrong positions.
 */
export function linesInReason({ played: { step, text = '' }, solution }: Exercise): Step[][] {
  const [better] = solution;
  if (!better) {
    return [[step]];
  }
  const [before = '', after = ''] = text.split(numbered(better.move));
  const [sentence = ''] = after.split('. ');
  const [aboutBetter = ''] = sentence.split(numbered(step.move));
  return [withReplies(step, before), withReplies(better, aboutBetter)];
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
export function feedbackOn(exercise: Exercise, attempt: string, judged: Judgement): Feedback {
  const { played, solution } = exercise;
  const reasons = judged.claims.filter(({ kind }) => kind !== 'move_label');
  if (attempt === solution[0]?.move.uci) {
    const own = isError(judged) ? [] : reasons.filter((claim) => isAbout(exercise, attempt, claim));
    // Its view of who stands better may not be the one that the task promised.
    const claims = own.filter(({ kind }) => kind !== 'move_result');
    return { outcome: 'solved', label: 'best', claims };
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
