// Between the game tree and standard PGN. What users paste is first made standard by the server.
import { INITIAL_FEN } from 'chessops/fen';
import {
  ChildNode,
  defaultHeaders,
  emptyHeaders,
  type Game as PgnGame,
  makePgn,
  Node,
  parsePgn,
  type PgnNodeData,
} from 'chessops/pgn';
import { needsChess960, positionOf } from './rules';
import { appendMove, type Game, type GameNode, newGame } from './tree';

export type PgnRecord = PgnGame<PgnNodeData>;

export function readRecords(pgn: string): PgnRecord[] {
  return parsePgn(pgn, emptyHeaders);
}

/** Throws if a move is not legal, so that nothing is dropped unseen. */
export function gameFromRecord(record: PgnRecord): Game {
  const game = newGame(record.headers.get('FEN'), new Map(record.headers));
  game.root.comments = record.comments ?? [];
  const pending: [Node<PgnNodeData>, GameNode][] = [[record.moves, game.root]];
  for (const [source, parent] of pending) {
    for (const child of source.children) {
      const { san, comments = [], startingComments = [], nags = [] } = child.data;
      const node = appendMove(parent, san);
      if (!node) {
        throw new Error(`${san} is not legal in ${parent.fen}`);
      }
      pending.push([child, Object.assign(node, { comments, startingComments, nags })]);
    }
  }
  return game;
}

function headersOf({ tags, root }: Game): Map<string, string> {
  const headers = new Map([...defaultHeaders(), ...tags]);
  if (root.fen !== INITIAL_FEN) {
    headers.set('SetUp', '1').set('FEN', root.fen);
  }
  if (needsChess960(positionOf(root.fen))) {
    headers.set('Variant', 'Chess960');
  }
  return headers;
}

export function writePgn(game: Game): string {
  const moves = new Node<PgnNodeData>();
  const pending: [GameNode, Node<PgnNodeData>][] = [[game.root, moves]];
  for (const [source, parent] of pending) {
    for (const child of source.children) {
      const { move, comments, startingComments, nags } = child;
      const node = new ChildNode({ san: move.san, comments, startingComments, nags });
      parent.children.push(node);
      pending.push([child, node]);
    }
  }
  return makePgn({ headers: headersOf(game), comments: game.root.comments, moves });
}
