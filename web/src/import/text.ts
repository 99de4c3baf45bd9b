// Sorts out what was pasted or dropped. Reading it is left to the server, so that the page accepts
// exactly what the command line does.
import type { Color } from 'chessops/types';
import { Problem } from '@/api/problem';

const MAX_FILE_MEGABYTES = 20;

// The server takes 2,000.
const GAMES_PER_BATCH = 1000;

export type Pasted =
  | { kind: 'games'; pgn: string; ply?: number }
  /** Each a FEN, an EPD line or a link. */
  | { kind: 'positions'; lines: string[] };

export interface Batch {
  text: string;
  /** How many lines of the whole text come before it. */
  lineOffset: number;
}

const POSITION = /^(position\s+)?(fen:?\s+)?["']?(startpos\b|(\w+\/){3})/i;
const LINK = /^(https?:\/\/|(www\.)?lichess\.org\/)/i;
const LINK_WITH_MOVES = /\/analysis\/pgn\/([^?#]+)[^#]*(?:#(\d+))?/;
const POSITION_WITH_MOVES =
  /^(?:position\s+)?(?:fen\s+)?(startpos|\S+ [wb] \S+ \S+(?: \d+ \d+)?)\s+(?:moves\s+|(?=\d+\.|[a-hNBRQKO][^;]*$))([^;]+)$/s;
// These begin an EPD line's operations, whose last semicolon is often left out.
const EPD_OPERATION = /^([abd]m|ac[dns]|ce|eco|fmvn|hmvc)\s|^c\d\s+"/;
// The result is looked for last, since doing so from each of many blank lines takes quadratic time.
const BETWEEN_GAMES = /(?<=[\r\n])(?=[ \t\uFEFF]*\[\w+\s+")(?<=(?:1-0|0-1|1\/2|\*)\s*)/;

function unescapeLink(path: string): string {
  try {
    return decodeURIComponent(path).replace(/[_+]/g, ' ');
  } catch {
    throw new Problem('The link is damaged.', 'Copy it again, whole.');
  }
}

export function classify(text: string): Pasted {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'));
  const namesPosition = (line = ''): boolean => POSITION.test(line) || LINK.test(line);
  // A link or a FEN above a game's tags is only its title.
  if (!namesPosition(lines[0]) || lines.some((line) => line.startsWith('['))) {
    return { kind: 'games', pgn: text };
  }
  if (namesPosition(lines[1])) {
    return { kind: 'positions', lines };
  }
  const whole = lines.join('\n');
  const [, path, ply] = LINK_WITH_MOVES.exec(whole) ?? [];
  if (path) {
    return { kind: 'games', pgn: unescapeLink(path), ply: ply ? Number(ply) : Infinity };
  }
  const [, fen, moves] = POSITION_WITH_MOVES.exec(whole) ?? [];
  if (moves && !EPD_OPERATION.test(moves)) {
    return {
      kind: 'games',
      pgn: fen === 'startpos' ? moves : `[FEN "${fen}"]\n${moves}`,
      ply: Infinity,
    };
  }
  return { kind: 'positions', lines: [whole] };
}

/** The side that a Lichess link puts at the bottom, if it names one. */
export function sideOfLink(text: string): Color | undefined {
  const link = text.trim();
  const side = LINK.test(link) ? /^\S*[?&]color=(white|black)\b/.exec(link)?.[1] : undefined;
  return side as Color | undefined;
}

/** Cuts the text between games into pieces of about `size` characters. A longer game stays whole. */
export function splitIntoBatches(text: string, size: number): Batch[] {
  const batches: Batch[] = [];
  let lineOffset = 0;
  let games = 0;
  for (const game of text.split(BETWEEN_GAMES)) {
    const last = batches.at(-1);
    if (last && last.text.length + game.length <= size && games < GAMES_PER_BATCH) {
      last.text += game;
      games++;
    } else {
      games = 1;
      batches.push({ text: game, lineOffset });
    }
    lineOffset += game.match(/\r\n?|\n/g)?.length ?? 0;
  }
  return batches;
}

function guessUtf16([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return 'utf-16le';
  }
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}

/** UTF-8, UTF-16, or else Windows-1252, line by line because joined files mix them. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = guessUtf16(bytes);
  if (utf16) {
    return new TextDecoder(utf16).decode(bytes);
  }
  const utf8 = new TextDecoder('utf-8', { fatal: true });
  const legacy = new TextDecoder('windows-1252');
  const lines: string[] = [];
  for (let start = 0; start < bytes.length;) {
    const line = bytes.subarray(start, bytes.indexOf(0x0a, start) + 1 || bytes.length);
    try {
      lines.push(utf8.decode(line));
    } catch {
      lines.push(legacy.decode(line));
    }
    start += line.length;
  }
  return lines.join('');
}

export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) {
    throw new Problem(
      `${file.name} is larger than ${MAX_FILE_MEGABYTES} MB.`,
      'Split it, or open one game with “kibitz explain FILE --game N”.',
    );
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes('\0')) {
    throw new Problem(`${file.name} is not a text file.`, 'Unpack it, or export the games as PGN.');
  }
  return text;
}
