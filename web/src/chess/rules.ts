// The rules, over plain values. A position is its FEN, so it can be kept, compared and sent as it is.
import { castlingSide, Chess, normalizeMove } from 'chessops/chess';
import { chessgroundDests } from 'chessops/compat';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import type { Color, NormalMove, SquareName } from 'chessops/types';
import {
  kingCastlesTo,
  makeSquare,
  makeUci,
  opposite,
  parseSquare,
  parseUci,
  squareFile,
  squareRank,
} from 'chessops/util';

/** A position, and the move that led to it if there was one. */
export interface Situation {
  fen: string;
  move?: PlayedMove;
}

export interface PlayedMove {
  /** Castling is the king taking its rook, which also serves in Chess960. */
  uci: string;
  san: string;
  number: number;
  side: Color;
  /** Where the man left and landed; none for a pass. */
  squares: SquareName[];
}

export interface Step extends Situation {
  move: PlayedMove;
}

export const PASS = '0000';
const PASS_SAN = '--';
const KING_FILE = 4;

/** Throws unless the FEN is a legal position. */
export function positionOf(fen: string): Chess {
  return Chess.fromSetup(parseFen(fen).unwrap()).unwrap();
}

export function tidyFen(fen: string): string {
  return makeFen(positionOf(fen).toSetup());
}

/** What two FENs share if they are the same position. */
export function withoutCounters(fen: string): string {
  return fen.split(' ').slice(0, -2).join(' ');
}

export function sideToMove(fen: string): Color {
  return fen.split(' ')[1] === 'b' ? 'black' : 'white';
}

function pass(position: Chess): Step {
  const move = {
    uci: PASS,
    san: PASS_SAN,
    number: position.fullmoves,
    side: position.turn,
    squares: [],
  };
  position.fullmoves += position.turn === 'black' ? 1 : 0;
  position.turn = opposite(position.turn);
  position.epSquare = undefined;
  return { fen: makeFen(position.toSetup()), move };
}

/** Plays a move given in UCI or SAN. Undefined if it is not legal. */
export function play(fen: string, text: string): Step | undefined {
  const position = positionOf(fen);
  if (text === PASS || text === PASS_SAN) {
    return position.isCheck() ? undefined : pass(position);
  }
  const parsed = parseUci(text) ?? parseSan(position, text);
  if (!parsed || !position.isLegal(parsed)) {
    return undefined;
  }
  const move = normalizeMove(position, parsed) as NormalMove;
  const { turn: side, fullmoves: number } = position;
  const castling = castlingSide(position, move);
  const squares = [move.from, castling ? kingCastlesTo(side, castling) : move.to].map(makeSquare);
  const san = makeSanAndPlay(position, move);
  return {
    fen: makeFen(position.toSetup()),
    move: { uci: makeUci(move), san, number, side, squares },
  };
}

/** Plays moves until they end or one is not legal. */
export function replay(fen: string, moves: readonly string[]): Step[] {
  const steps: Step[] = [];
  for (const text of moves) {
    const step = play(steps.at(-1)?.fen ?? fen, text);
    if (!step) {
      break;
    }
    steps.push(step);
  }
  return steps;
}

/** Whether castling involves a king or a rook away from its usual square. */
export function needsChess960(position: Chess): boolean {
  return [...position.castles.castlingRights].some((rook) => {
    const king = position.board.kingOf(squareRank(rook) === 0 ? 'white' : 'black') ?? 0;
    return squareFile(king) !== KING_FILE || ![0, 7].includes(squareFile(rook));
  });
}

export function destinations(fen: string): Map<SquareName, SquareName[]> {
  const position = positionOf(fen);
  return chessgroundDests(position, { chess960: needsChess960(position) });
}

export function isPromotion(fen: string, from: SquareName, to: SquareName): boolean {
  return positionOf(fen).board.pawn.has(parseSquare(from)) && /[18]/.test(to);
}

export function legalMoves(fen: string): Step[] {
  return [...destinations(fen)].flatMap(([from, targets]) =>
    targets
      .flatMap((to) => (isPromotion(fen, from, to) ? [...'qrbn'].map((role) => to + role) : [to]))
      .flatMap((target) => play(fen, from + target) ?? []),
  );
}
