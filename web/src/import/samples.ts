import { gameFromRecord, readRecords } from '@/chess/pgn';
import { nodeAtPly } from '@/chess/tree';
import type { Opened } from './entries';

export interface Sample {
  title: string;
  teaser: string;
  pgn: string;
  ply: number;
}

export const SAMPLES: readonly Sample[] = [
  {
    title: 'Opera game',
    teaser: 'Morphy, 1858',
    pgn: `[Event "Casual game"] [Site "Paris"] [Date "1858.??.??"] [Result "1-0"]
[White "Paul Morphy"] [Black "Duke of Brunswick and Count Isouard"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0`,
    ply: 18,
  },
  {
    title: 'Légal’s trap',
    teaser: 'A free queen?',
    pgn: '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 *',
    ply: 10,
  },
  {
    title: 'Knight mate',
    teaser: 'White to win',
    pgn: '[FEN "2r4k/pp4pp/8/3Q2N1/8/q7/5PPP/6K1 w - - 0 1"]\n\n*',
    ply: 0,
  },
  {
    title: 'Pawn break',
    teaser: 'Three on three',
    pgn: '[FEN "7k/ppp5/8/PPP5/8/8/8/7K w - - 0 1"]\n\n*',
    ply: 0,
  },
];

export function openSample({ pgn, ply }: Sample): Opened {
  const [game] = readRecords(pgn).map(gameFromRecord);
  if (!game) {
    throw new Error('a sample holds no game');
  }
  return { game, node: nodeAtPly(game, ply), notes: [] };
}
