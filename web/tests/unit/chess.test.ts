import { INITIAL_FEN } from 'chessops/fen';
import { describe, expect, test } from 'vitest';
import { formatAddress, parseAddress } from '@/chess/address';
import { clockText, lineText, scoreText } from '@/chess/notation';
import { gameFromRecord, readRecords, writePgn } from '@/chess/pgn';
import { legalMoves, play, positionOf, replay } from '@/chess/rules';
import { scoresheet } from '@/chess/scoresheet';
import { chess960Fen, draftFen, draftFromFen, draftOf } from '@/chess/setup';
import {
  endOfLine,
  followMoves,
  makeMainLine,
  newGame,
  pathTo,
  positionInput,
  removeMove,
} from '@/chess/tree';
import { readTypedMove } from '@/chess/typedMove';

const read = (pgn) => gameFromRecord(readRecords(pgn)[0]);
const movetext = (game) => writePgn(game).split('\n\n')[1].trim();

/** A seeded random tree from a Chess960 start, and all its nodes. */
function randomGame(seed) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const game = newGame(chess960Fen(below(960)));
  const nodes = [game.root];
  while (nodes.length < 40) {
    const from = below(6) === 0 ? nodes[below(nodes.length)] : nodes.at(-1);
    const moves = legalMoves(from.fen);
    nodes.push(
      moves.length > 0 ? followMoves(from, [moves[below(moves.length)].move.uci]) : game.root,
    );
  }
  return { game, nodes };
}

describe('rules', () => {
  test('castling is one move however it is written', () => {
    const steps = ['O-O', 'e1g1', 'e1h1'].map((text) =>
      play('4k3/8/8/8/8/8/8/4K2R w K - 0 1', text),
    );
    expect(steps.map(({ move }) => `${move.uci} ${move.squares}`)).toEqual(
      Array(3).fill('e1h1 e1,g1'),
    );
  });

  test('a pass hands over the move, but not in check', () => {
    expect(lineText(replay(INITIAL_FEN, ['e2e4', '0000', 'd2d4', 'e7e5']))).toBe('1.e4 2.d4 e5');
    expect(play('4k3/8/8/8/8/8/8/r3K3 w - - 0 1', '0000')).toBeUndefined();
  });

  test('scores and clocks', () => {
    expect(
      [{ cp: 34 }, { cp: -120 }, { cp: 0 }, { mate: -3 }].map((score) => scoreText(score)),
    ).toEqual(['+0.34', '−1.20', '0.00', '#−3']);
    expect([9, 299.9, 600, 5400].map(clockText)).toEqual(['0:09', '4:59', '10:00', '1:30:00']);
  });
});

describe('typed moves', () => {
  const FEN = '4k3/P7/8/8/8/2p5/1P1B4/RN2KN1R w K - 0 1';
  const CASTLE = '4k3/8/8/8/8/8/8/4K2R w K - 0 1';
  test.each([
    [FEN, 'bxc3', 'bxc3'],
    [FEN, 'Bxc3', 'Bxc3'],
    [FEN, 'ng3', 'Ng3'],
    [FEN, '1. Nf1-e3!', 'Ne3'],
    [FEN, 'a8q', 'a8=Q+'],
    [FEN, 'a7a8n', 'a8=N'],
    [FEN, 'B2-B4', 'b4'],
    [CASTLE, '0-0', 'O-O'],
    [CASTLE, 'oo', 'O-O'],
    [CASTLE, 'e1g1', 'O-O'],
  ])('%s: %s is %s', (fen, text, san) => {
    expect(readTypedMove(fen, text).step.move.san).toBe(san);
  });

  test.each([
    ['4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1', 'Nd2', /could be Nbd2 or Nfd2/],
    [FEN, 'a8', /could be a8=Q\+ or a8=R\+/],
    [INITIAL_FEN, 'Ne5', /not a legal move here\. Try Na3, Nc3, Nf3, Nh3\./],
    ['R3k3/8/4K3/8/8/8/8/8 b - - 0 1', 'Kd8', /game is over/],
  ])('%s: %s is refused', (fen, text, error) => {
    expect(readTypedMove(fen, text).error).toMatch(error);
  });
});

describe('the tree', () => {
  const PGN =
    '{ Start } 1. e4 $1 { Best [%clk 0:05:00] } e5 ( { Or } 1... c5 2. Nf3 ( 2. -- d6 ) ) 2. Nf3 *';

  test('keeps comments, glyphs, variations and passes', () => {
    expect(movetext(read(PGN)).replace('1... e5', 'e5')).toBe(PGN);
  });

  test('is laid out as a scoresheet', () => {
    const text = (token) => token?.text ?? token?.comment ?? token?.bracket ?? '_';
    const rows = scoresheet(read(PGN).root).map((row) =>
      (row.aside ?? [row.white, row.black]).map(text).join(' '),
    );
    expect(rows).toEqual([
      'Start',
      'e4! _',
      'Best',
      '_ e5',
      'Or 1...c5 2.Nf3 ( 2.-- d6 )',
      'Nf3 _',
    ]);
  });

  test('promotes, deletes and restores', () => {
    const game = read('1. e4 e5 (1... c5 2. Nf3 (2. c3)) *');
    const alapin = followMoves(game.root, ['e4', 'c5', 'c3']);
    makeMainLine(alapin);
    const promoted = '1. e4 c5 ( 1... e5 ) 2. c3 ( 2. Nf3 ) *';
    expect(movetext(game)).toBe(promoted);
    const restore = removeMove(alapin.parent);
    expect(movetext(game)).toBe('1. e4 e5 *');
    restore();
    expect(movetext(game)).toBe(promoted);
  });

  test('tells the server the moves since the last pass', () => {
    const end = endOfLine(read('1. e4 -- 2. d4 *').root);
    expect(positionInput(end)).toEqual({ fen: end.parent.fen, moves: ['d2d4'] });
  });

  test.each([1, 2, 3])('random tree %i survives PGN, and each node its address', (seed) => {
    const { game, nodes } = randomGame(seed);
    expect(movetext(read(writePgn(game)))).toBe(movetext(game));
    for (const node of nodes) {
      const { fen, moves, ply } = parseAddress(formatAddress(game, node, 'black'));
      expect(followMoves(newGame(fen).root, moves.slice(0, ply)).fen).toBe(node.fen);
      expect(moves).toHaveLength(pathTo(endOfLine(node)).length);
    }
  });
});

describe('the editor', () => {
  test('numbers the Chess960 positions as everyone does', () => {
    const fens = Array.from({ length: 960 }, (_, number) => chess960Fen(number));
    expect([0, 518, 959].map((number) => fens[number].slice(0, 8))).toEqual([
      'bbqnnrkr',
      'rnbqkbnr',
      'rkrnnqbb',
    ]);
    expect(new Set(fens).size).toBe(960);
    expect(fens.every((fen) => positionOf(fen).castles.castlingRights.size() === 4)).toBe(true);
  });

  test('keeps only the rights that the men allow', () => {
    expect(draftFen(draftOf('r3k3/8/8/3pP3/8/8/4K3/7R w KQkq d6 0 9'))).toBe(
      'r3k3/8/8/3pP3/8/8/4K3/7R w q d6 0 9',
    );
    expect(draftFen(draftOf('4k3/8/8/3p4/8/8/4K3/8 w - d6'))).toBe(
      '4k3/8/8/3p4/8/8/4K3/8 w - - 0 1',
    );
    expect(draftFromFen('4k3/8/8')).toBeUndefined();
  });
});
