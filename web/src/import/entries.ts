// Turns pasted text into games to choose from.
import type { Color } from 'chessops/types';
import type { Client } from '@/api/client';
import { asSentence, BAD_INPUT, Problem, refused } from '@/api/problem';
import type { Explanation, Games, Refusal } from '@/api/types';
import { gameFromRecord, type PgnRecord, readRecords } from '@/chess/pgn';
import { occasion, playersTitle, resultText } from '@/chess/tags';
import { type Game, type GameNode, newGame, nodeAtPly } from '@/chess/tree';
import { type Batch, classify, splitIntoBatches } from './text';

export interface Opened {
  game: Game;
  node: GameNode;
  /** Who is at the bottom; by default as before. */
  side?: Color;
  /** What the server mended while reading. */
  notes: string[];
}

export interface Entry {
  title: string;
  detail: string;
  result: string;
  /** Set for a game that could be read. */
  record?: PgnRecord;
  /** Set if it is known that open() would fail. */
  problem?: Problem;
  open(signal: AbortSignal): Promise<Opened>;
}

export interface Contents {
  entries: Entry[];
  /** What the server mended or passed over, in any of the games. */
  notes: string[];
}

export interface Reading {
  client: Client;
  /** The largest request that the server takes, in bytes. */
  maxBody: number;
  /** The language of the piece letters; by default English. */
  pieces?: string;
  signal: AbortSignal;
  onProgress(share: number): void;
}

// In JSON and UTF-8, one character of a PGN takes at most this many bytes.
const BYTES_PER_CHARACTER = 3;
// The server has no route that only reads a position, so it is asked for the least search.
const LEAST_SEARCH = { depth: 1, nodes: 1000, lines: 1, voice: 'builtin' };

export function positionEntry(client: Client, text: string): Entry {
  return {
    title: /\bid "([^"]*)"/.exec(text)?.[1] ?? 'Position',
    detail: text,
    result: '',
    async open(signal) {
      const { fen, notes = [] } = await client.json<Explanation>(
        'explain',
        { fen: text, ...LEAST_SEARCH },
        signal,
      );
      const game = newGame(fen);
      return { game, node: game.root, notes: notes.map(asSentence) };
    },
  };
}

/** Opens at `ply`. By default a recorded game opens at its start, and a bare move list at its end. */
function gameEntry(record: PgnRecord, ply?: number): Entry {
  const players = playersTitle(record.headers);
  return {
    title: players || 'Unnamed game',
    detail: occasion(record.headers),
    result: resultText(record.headers),
    record,
    async open() {
      const game = gameFromRecord(record);
      return { game, node: nodeAtPly(game, ply ?? (players ? 0 : Infinity)), notes: [] };
    },
  };
}

function brokenEntry(error: Refusal, batch: Batch, hasLines: boolean): Entry {
  const place = hasLines && error.line ? `line ${error.line + batch.lineOffset}: ` : '';
  const problem = refused({ ...error, message: place + error.message }, BAD_INPUT);
  return {
    title: 'Cannot be read',
    detail: problem.message,
    result: '',
    problem,
    open: () => Promise.reject(problem),
  };
}

function placeNote(note: string, batch: Batch): string {
  return asSentence(
    note.replace(/\bline (\d+)/, (_, line) => `line ${Number(line) + batch.lineOffset}`),
  );
}

function entriesOf(games: Games, batch: Batch, hasLines: boolean, ply?: number): Entry[] {
  const records = readRecords(games.pgn).reverse();
  return games.results.flatMap(({ error }) => {
    if (error) {
      return brokenEntry(error, batch, hasLines);
    }
    const record = records.pop();
    return record ? gameEntry(record, ply) : [];
  });
}

async function readBatch(
  { client, maxBody, pieces, signal }: Reading,
  batch: Batch,
): Promise<Games> {
  try {
    return await client.json<Games>('pgn', { pgn: batch.text, pieces }, signal);
  } catch (error) {
    // Only a batch of one game grows so large, and the other games should still open.
    if (error instanceof Problem && error.code === 'body_too_large') {
      const message = `the game is larger than the ${maxBody} bytes that this server takes`;
      return { pgn: '', results: [{ error: { code: error.code, message, line: 1 } }] };
    }
    throw error instanceof Problem && error.code === 'no_games' ? nothingToOpen() : error;
  }
}

export function nothingToOpen(): Problem {
  return new Problem(
    'That holds no game or position.',
    'Give a FEN, a PGN, moves such as “1. e4 e5”, or a Lichess analysis link.',
  );
}

export async function readContents(text: string, reading: Reading): Promise<Contents> {
  const pasted = classify(text);
  if (pasted.kind === 'positions') {
    return { entries: pasted.lines.map((line) => positionEntry(reading.client, line)), notes: [] };
  }
  const contents: Contents = { entries: [], notes: [] };
  const hasLines = pasted.pgn === text && /[\r\n]/.test(text.trim());
  const batches = splitIntoBatches(pasted.pgn, reading.maxBody / BYTES_PER_CHARACTER);
  for (const [index, batch] of batches.entries()) {
    const games = await readBatch(reading, batch);
    contents.entries.push(...entriesOf(games, batch, hasLines, pasted.ply));
    contents.notes.push(...(games.notes ?? []).map((note) => placeNote(note, batch)));
    reading.onProgress((index + 1) / batches.length);
  }
  return contents;
}
