// The results of endgame tables, in words.
import type { Color } from 'chessops/types';
import { opposite } from 'chessops/util';
import type { TableResult } from '@/api/knowledge';
import { sideName } from '@/chess/notation';

/** "White mates in 19", for a result that is given from the side of `mover`. */
export function tableVerdict(found: TableResult, mover: Color): string {
  if (found.result === 'draw') {
    return found.without_fifty_moves ? 'Drawn by the fifty-move rule' : 'Drawn';
  }
  const winner = sideName(found.result === 'win' ? mover : opposite(mover));
  const verdict = found.mate_in ? `${winner} mates in ${found.mate_in}` : `${winner} wins`;
  return found.certain ? verdict : `${verdict}, unless the fifty-move rule or a repetition draws`;
}
