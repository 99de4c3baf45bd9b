import { describe, expect, test } from 'vitest';
import { Problem } from '@/api/problem';
import { foreignLetters } from '@/import/letters';
import { openSample, SAMPLES } from '@/import/samples';
import { classify, decodeText, readFile, sideOfLink, splitIntoBatches } from '@/import/text';

const FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

describe('pasted text', () => {
  test.each([
    FEN,
    `FEN: ${FEN}`,
    `"${FEN}"`,
    '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id "a";',
    '4k3/8/8/8/8/8/4P3/4K3 w - - bm e4',
    `${FEN} c0 "a remark"`,
    'lichess.org/analysis/standard/8/8',
  ])('%s is a position', (text) => {
    expect(classify(` ${text}\r\n`)).toEqual({ kind: 'positions', lines: [text] });
  });

  test.each(['1. e4 e5', `${FEN}\n[White "A"]\n\n1. e4 *`, '1/2-1/2'])('%s is PGN', (pgn) => {
    expect(classify(pgn)).toEqual({ kind: 'games', pgn });
  });

  test.each([
    [`position fen ${FEN} moves e2e4`, `[FEN "${FEN}"]\ne2e4`, Infinity],
    [`${FEN}\n1. e4 Kd7`, `[FEN "${FEN}"]\n1. e4 Kd7`, Infinity],
    ['position startpos moves e2e4', 'e2e4', Infinity],
    ['https://lichess.org/analysis/pgn/1.e4+e5%202.Nf3?color=black#2', '1.e4 e5 2.Nf3', 2],
  ])('%s keeps its moves', (text, pgn, ply) => {
    expect(classify(text)).toEqual({ kind: 'games', pgn, ply });
  });

  test('only a link turns the board', () => {
    expect(sideOfLink(' https://lichess.org/analysis/pgn/e4?color=black#1')).toBe('black');
    expect(sideOfLink('https://lichess.org/analysis/pgn/e4')).toBeUndefined();
    expect(sideOfLink('{https://lichess.org/analysis?color=black} e4')).toBeUndefined();
  });

  test('a flag for piece letters becomes a choice of languages', () => {
    const refusal = (message) => foreignLetters(new Problem(message, ''), 'Sf3');
    expect(
      refusal('No move; if the piece letters are German, use --pieces de (or sv, da).'),
    ).toMatchObject({ message: 'No move.', text: 'Sf3', languages: ['de', 'sv', 'da'] });
    expect(refusal('No move; if the piece letters are Dutch, use --pieces nl.').languages).toEqual([
      'nl',
    ]);
    expect(refusal('No move.')).toBeUndefined();
  });

  test('a list of positions skips remarks', () => {
    expect(classify(`# endings\n${FEN}\n\n${FEN}`).lines).toEqual([FEN, FEN]);
  });
});

describe('files', () => {
  test.each(['\n', '\r\n', '\r'])('are cut only between games, with line ends %j', (end) => {
    const game = ['[Result "1-0"]', '[White "A"]', '', '1. e4 1-0', '', ''].join(end);
    expect(splitIntoBatches(game.repeat(5), 2 * game.length)).toEqual([
      { text: game.repeat(2), lineOffset: 0 },
      { text: game.repeat(2), lineOffset: 10 },
      { text: game, lineOffset: 20 },
    ]);
  });

  test('read the same in each encoding', () => {
    const text = '[White "Öst"]\n[Black "Café"]';
    const [first, second] = text.split(/(?<=\n)/);
    for (const bytes of [
      Buffer.from(`\ufeff${text}`),
      Buffer.from(text, 'latin1'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text, 'utf16le').swap16(),
      Buffer.concat([Buffer.from(first), Buffer.from(second, 'latin1')]),
    ]) {
      expect(decodeText(bytes)).toBe(text);
    }
  });

  test('are refused if they are huge or not text', async () => {
    await expect(readFile({ name: 'all.pgn', size: 21e6 })).rejects.toThrow('larger than 20 MB');
    await expect(readFile(new Blob([new Uint8Array([0x1f, 0x8b, 8, 0])]))).rejects.toThrow(
      'not a text file',
    );
  });
});

test.each(SAMPLES)('the sample $title opens where it should', (sample) => {
  const { node, game } = openSample(sample);
  expect(node === game.root).toBe(sample.ply === 0);
});
