import { describe, expect, test } from 'vitest';
import { followMoves, newGame } from '@/chess/tree';
import { linkMoves } from '@/words/mentions';
import {
  caption,
  claimLines,
  claimScene,
  isEmpty,
  marksOf,
  situationOf,
  stepped,
} from '@/words/scene';

const origin = followMoves(newGame().root, ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']);
const claim = (fields) => ({
  after: [],
  line: [],
  men: [],
  squares: [],
  arrows: [],
  details: {},
  ...fields,
});

function links(text, fields) {
  const fragments = linkMoves(text, claimLines(origin, claim(fields)));
  expect(fragments.map((fragment) => fragment.text).join('')).toBe(text);
  return fragments.filter(({ scene }) => scene).map(({ text, scene }) => `${text}@${scene.ply}`);
}

describe('moves in a sentence', () => {
  test('are told from squares', () => {
    const line = ['g7g6', 'h5f3', 'f7f5', 'e4f5'];
    expect(links('The pawn on g6: 3...g6 4.Qf3 f5 5. exf5 opens f5.', { line })).toEqual([
      '3...g6@1',
      '4.Qf3@2',
      'f5@3',
      '5. exf5@4',
    ]);
  });

  test('may be plans, with dots and no number', () => {
    expect(links('Black aims at g6 with ...g6.', { line: ['g7g6'] })).toEqual(['...g6@1']);
  });

  test('are found by their number when a move comes twice', () => {
    const line = ['g8h6', 'h5d1', 'h6g8', 'd1h5', 'g8h6'];
    expect(links('5...Nh6 repeats 3...Nh6.', { line })).toEqual(['5...Nh6@5', '3...Nh6@1']);
  });

  test('may be threats or alternatives, but never moves of no line', () => {
    const fields = { line: ['0000', 'h5f7'], details: { alternatives: ['d8e7'] } };
    expect(links('4.Qxf7# is met by 3...Qe7, not 3...Qf6.', fields)).toEqual([
      '4.Qxf7#@2',
      '3...Qe7@1',
    ]);
  });
});

describe('a scene', () => {
  test('has its marks only in the position of its claim', () => {
    const scene = claimScene(origin, claim({ after: ['g8f6'], men: ['Qh5'], line: ['h5f7'] }));
    expect(situationOf(scene).move.san).toBe('Nf6');
    expect(caption(scene, origin)).toBe('after 3...Nf6');
    expect([scene, stepped(scene, -1), stepped(scene, 1)].map((one) => marksOf(one).men)).toEqual([
      ['h5'],
      [],
      [],
    ]);
  });

  test('steps over a pass', () => {
    const threat = stepped(claimScene(origin, claim({ line: ['0000', 'h5f7'] })), 1);
    expect(caption(threat, origin)).toBe('the threat 4.Qxf7#');
    expect(marksOf(threat).arrows).toEqual([{ kind: 'threat', from: 'h5', to: 'f7' }]);
    expect([stepped(threat, 1), stepped(threat, -1).ply]).toEqual([undefined, 0]);
  });

  test('draws nothing if its position cannot be reached', () => {
    expect(isEmpty(claimScene(origin, claim({ after: ['a1a8'], men: ['Ra8'] })))).toBe(true);
  });
});
