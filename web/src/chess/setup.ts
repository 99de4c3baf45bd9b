// What the board editor needs: positions that may not be legal yet.
import type { Board } from 'chessops/board';
import { makeFen, parseBoardFen, parseCastlingFen } from 'chessops/fen';
import { defaultSetup } from 'chessops/setup';
import type { Color, SquareName } from 'chessops/types';
import { makeSquare, opposite, squareRank } from 'chessops/util';

export const CHESS960_COUNT = 960;
export type CastlingLetter = 'K' | 'Q' | 'k' | 'q';

export interface Draft {
  placement: string;
  turn: Color;
  castling: CastlingLetter[];
  enPassant: SquareName | '';
  halfmoves: number;
  fullmoves: number;
}

/** The start position of that number in Scharnagl's scheme, where 518 is the usual one. */
export function chess960Fen(number: number): string {
  const rank = Array<string>(8).fill('');
  const putOnFreeSquare = (piece: string, index: number): void => {
    rank[rank.flatMap((man, file) => (man ? [] : file))[index] ?? 0] = piece;
  };
  rank[(number % 4) * 2 + 1] = 'b';
  rank[(Math.floor(number / 4) % 4) * 2] = 'b';
  putOnFreeSquare('q', Math.floor(number / 16) % 6);
  const knightPairs = [0, 1, 2, 3].flatMap((left) =>
    [1, 2, 3, 4].filter((right) => right > left).map((right) => [right, left]),
  );
  knightPairs[Math.floor(number / 96)]?.forEach((index) => putOnFreeSquare('n', index));
  [...'rkr'].forEach((piece) => putOnFreeSquare(piece, 0));
  const black = rank.join('');
  return `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()} w KQkq - 0 1`;
}

function boardOf(draft: Draft): Board {
  return parseBoardFen(draft.placement).unwrap();
}

/** The rights that the men allow: a king on its back rank, with a rook there on that side. */
export function possibleCastling(draft: Draft): CastlingLetter[] {
  const board = boardOf(draft);
  return (['K', 'Q', 'k', 'q'] as const).filter((letter) => {
    const [side, rank] = letter < 'a' ? (['white', 0] as const) : (['black', 7] as const);
    const king = board.kingOf(side);
    const isBeside = (rook: number): boolean =>
      king !== undefined &&
      squareRank(king) === rank &&
      squareRank(rook) === rank &&
      rook > king === (letter.toUpperCase() === 'K');
    return [...board.pieces(side, 'rook')].some(isBeside);
  });
}

/** The squares that a pawn may just have passed, with an enemy pawn beside it. */
export function possibleEnPassant(draft: Draft): SquareName[] {
  const board = boardOf(draft);
  const [rank, behind] = draft.turn === 'white' ? [4, 8] : [3, -8];
  const takers = board.pieces(draft.turn, 'pawn');
  return [...board.pieces(opposite(draft.turn), 'pawn')]
    .filter(
      (pawn) =>
        squareRank(pawn) === rank && !board.has(pawn + behind) && !board.has(pawn + 2 * behind),
    )
    .filter((pawn) =>
      [pawn - 1, pawn + 1].some((taker) => squareRank(taker) === rank && takers.has(taker)),
    )
    .map((pawn) => makeSquare(pawn + behind));
}

/** Leaves out the rights that the men do not allow. */
export function draftFen(draft: Draft): string {
  const board = boardOf(draft);
  const letters = possibleCastling(draft).filter((letter) => draft.castling.includes(letter));
  const castlingRights = parseCastlingFen(board, letters.join('') || '-').unwrap();
  const start = makeFen(
    { ...defaultSetup(), board, turn: draft.turn, castlingRights },
    { epd: true },
  ).slice(0, -2);
  const enPassant = possibleEnPassant(draft).find((square) => square === draft.enPassant) ?? '-';
  return `${start} ${enPassant} ${draft.halfmoves} ${draft.fullmoves}`;
}

/** The FEN must begin with a board. */
export function draftOf(fen: string): Draft {
  const [placement = '', turn, castling = '', enPassant = '', halfmoves, fullmoves] = fen
    .trim()
    .split(/\s+/);
  return {
    placement,
    turn: turn === 'b' ? 'black' : 'white',
    castling: (['K', 'Q', 'k', 'q'] as const).filter((letter) => castling.includes(letter)),
    enPassant: /^[a-h][36]$/.test(enPassant) ? (enPassant as SquareName) : '',
    halfmoves: Number(halfmoves) || 0,
    fullmoves: Number(fullmoves) || 1,
  };
}

/** Undefined if the text does not begin with a board. */
export function draftFromFen(text: string): Draft | undefined {
  const draft = draftOf(text);
  return parseBoardFen(draft.placement).isOk ? draft : undefined;
}
