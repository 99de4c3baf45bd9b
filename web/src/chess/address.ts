// The position in the page's address: #fen=...&moves=e4,e5,Nf3&ply=2&side=black. Users keep these
// links, so fields may be added but never change their meaning.
import { INITIAL_FEN } from 'chessops/fen';
import type { Color } from 'chessops/types';
import { endOfLine, type Game, type GameNode, pathTo } from './tree';

export interface Address {
  fen: string;
  /** The whole line, which may go on past the position. */
  moves: string[];
  ply: number;
  orientation: Color;
}

export function formatAddress(game: Game, node: GameNode, orientation: Color): string {
  const moves = pathTo(endOfLine(node)).map(({ move }) => move.san.replace(/[+#=]/g, ''));
  const ply = pathTo(node).length;
  const fields = [
    game.root.fen !== INITIAL_FEN && `fen=${game.root.fen.replaceAll(' ', '_')}`,
    moves.length > 0 && `moves=${moves.join(',')}`,
    ply < moves.length && `ply=${ply}`,
    orientation === 'black' && 'side=black',
  ].filter(Boolean);
  return fields.length > 0 ? `#${fields.join('&')}` : '';
}

export function parseAddress(hash: string): Address {
  const fields = new URLSearchParams(hash.replace(/^#/, ''));
  const moves = (fields.get('moves') ?? '').split(/[,\s]+/).filter(Boolean);
  const ply = fields.get('ply') ?? '';
  return {
    fen: fields.get('fen')?.replaceAll('_', ' ') || INITIAL_FEN,
    moves,
    ply: /^\d+$/.test(ply) ? Math.min(Number(ply), moves.length) : moves.length,
    orientation: fields.get('side') === 'black' ? 'black' : 'white',
  };
}
