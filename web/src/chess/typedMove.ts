// Reads a move as people type it: "Nf3", "nf3", "g1f3", "g1-f3", "0-0", "ed5", "12...Nxe4+", "e8q".
import { legalMoves, play, type Step } from './rules';

export type TypedMove = { step: Step } | { error: string };

const MOST_HINTS = 12;

function bare(text: string): string {
  return text.replace(/0/g, 'O').replace(/[x:=+#!?\-–]/g, '');
}

/** Every way to write the move, with or without the square or file that the man leaves. */
function spellings({ move }: Step): string[] {
  const san = bare(move.san);
  const piece = /^[NBRQK]/.exec(san)?.[0];
  const [from = '', to = ''] = move.squares;
  if (piece) {
    return [
      san,
      ...['', from.charAt(0), from.charAt(1), from].map((origin) => piece + origin + to),
      move.uci,
    ];
  }
  // A promotion with no piece named matches all four, and so is reported as ambiguous.
  return [san, move.uci, san.replace(/[NBRQ]$/, ''), move.uci.slice(0, 4)];
}

function sans(steps: Step[]): string[] {
  return [...new Set(steps.map((step) => step.move.san))];
}

function refusal(text: string, moves: Step[]): string {
  if (moves.length === 0) {
    return 'The game is over. Go back to try another move.';
  }
  const similar = sans(moves).filter((san) => san[0]?.toLowerCase() === text[0]?.toLowerCase());
  const hints = (similar.length > 0 ? similar : sans(moves)).slice(0, MOST_HINTS);
  return `“${text}” is not a legal move here. Try ${hints.join(', ')}.`;
}

export function readTypedMove(fen: string, typed: string): TypedMove {
  const text = typed.trim().replace(/^\d+\s*[.…]+\s*/, '');
  const wanted = bare(text);
  const moves = legalMoves(fen);
  // Case decides first, since bxc3 is a pawn's move and Bxc3 a bishop's.
  let matches = moves.filter((step) => spellings(step).includes(wanted));
  if (matches.length === 0) {
    matches = moves.filter((step) =>
      spellings(step).some((form) => form.toLowerCase() === wanted.toLowerCase()),
    );
  }
  if (sans(matches).length > 1) {
    return { error: `“${text}” could be ${sans(matches).join(' or ')}. Type the one you mean.` };
  }
  const step = matches[0] ?? (wanted ? play(fen, wanted.toLowerCase()) : undefined);
  return step ? { step } : { error: refusal(text, moves) };
}
