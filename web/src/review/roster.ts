// Who plays in a file of games, and which of those games go into a report.
import { makePgn } from 'chessops/pgn';
import { bytesInRequest } from '@/api/client';
import type { PgnRecord } from '@/chess/pgn';
import { knownTag, plainText } from '@/chess/tags';

// The server's limits for one report.
export const MAX_GAMES = 100;
const MAX_PLIES = 10_000;
// For the rest of the request.
const SPARE_BYTES = 1000;

export interface Player {
  name: string;
  /** In the order of the file. */
  games: PgnRecord[];
}

/** As on the server, case, accents, full stops and spacing do not count, and "Berg, Anna" is "Anna Berg". */
function nameKey(name: string): string {
  const [surname = '', ...rest] = plainText(name).split(',');
  return [...rest, surname]
    .join(' ')
    .replace(/[\s.]+/g, ' ')
    .trim();
}

/** Those with most games first. */
export function playersOf(records: readonly PgnRecord[]): Player[] {
  const players = new Map<string, Player>();
  for (const record of records) {
    for (const tag of ['White', 'Black']) {
      const name = knownTag(record.headers, tag);
      const key = nameKey(name);
      const player = players.get(key) ?? { name, games: [] };
      if (name && player.games.at(-1) !== record) {
        player.games.push(record);
        players.set(key, player);
      }
    }
  }
  return [...players.values()].sort(
    (one, other) => other.games.length - one.games.length || one.name.localeCompare(other.name),
  );
}

function playedAt({ headers }: PgnRecord): string {
  const date = knownTag(headers, 'UTCDate') || knownTag(headers, 'Date');
  return `${date} ${knownTag(headers, 'UTCTime')}`;
}

export function joinGames(games: readonly PgnRecord[]): string {
  return games.map(makePgn).join('\n');
}

/** Up to `count` of the latest games, oldest first, and no more than one request may hold. */
export function latestGames(
  games: readonly PgnRecord[],
  count: number,
  maxBody: number,
): PgnRecord[] {
  const byDate = [...games].sort((one, other) => playedAt(one).localeCompare(playedAt(other)));
  const chosen: PgnRecord[] = [];
  let plies = 0;
  let bytes = SPARE_BYTES;
  for (const game of byDate.slice(-Math.min(count, MAX_GAMES)).reverse()) {
    plies += [...game.moves.mainline()].length;
    bytes += bytesInRequest(makePgn(game));
    // A first game that is too large is sent all the same, so that the server says why.
    if (chosen.length > 0 && (plies > MAX_PLIES || bytes > maxBody)) {
      break;
    }
    chosen.unshift(game);
  }
  return chosen;
}
