import { INITIAL_FEN } from 'chessops/fen';
import { expect, test } from 'vitest';
import { nextTick, shallowRef } from 'vue';
import { newGame } from '@/chess/tree';
import { endingOf, readRecord } from '@/sparring/record';
import { ChancesState } from '@/state/chances';
import { GameState } from '@/state/game';
import { asRating } from '@/state/preferences';
import { SparringState } from '@/state/sparring';
import { aRated, percentText } from '@/words/labels';
import { tableVerdict } from '@/words/tables';

const RECORD = {
  fen: INITIAL_FEN,
  side: 'black',
  rating: 1200,
  seed: 7,
  moves: ['e2e4', 'e7e5'],
  standing: 'ongoing',
};

test('a stored sparring game of version 1 opens whole', () => {
  expect(readRecord({ version: 1, ...RECORD })).toEqual(RECORD);
});

test.each([
  { fen: 'no position' },
  { moves: ['e2e4', 'e2e4'] },
  { moves: 7 },
  { moves: [null] },
  { side: 'green' },
  { standing: 'adjourned' },
  { seed: undefined },
])('a stored sparring game with %j is not opened', (damage) => {
  expect(readRecord({ ...RECORD, ...damage })).toBeUndefined();
});

test.each([
  ['checkmate', 'white', 'black', '1-0', 'Checkmate: you win'],
  ['checkmate', 'white', 'white', '0-1', 'Checkmate: Black wins'],
  ['resigned', 'black', 'white', '1-0', 'You resigned'],
  ['repetition', 'black', 'black', '1/2-1/2', 'Drawn by repetition'],
] as const)('%s for a user with %s, %s to move', (standing, user, toMove, result, text) => {
  expect(endingOf(standing, user, toMove)).toEqual({ result, text });
});

test('only a rating that the model covers is taken from storage', () => {
  expect([800, 2600, 799, '1500', null].map(asRating)).toEqual([
    800,
    2600,
    undefined,
    undefined,
    undefined,
  ]);
});

test('a percentage never rounds to none or to all', () => {
  expect([0, 0.004, 0.537, 0.996, 1].map(percentText)).toEqual([
    '0%',
    '<1%',
    '54%',
    '>99%',
    '100%',
  ]);
});

test.each([
  [{ result: 'loss', mate_in: 3, certain: true }, 'White mates in 3'],
  [{ result: 'win', certain: true }, 'Black wins'],
  [
    { result: 'win', certain: false },
    'Black wins, unless the fifty-move rule or a repetition draws',
  ],
  [{ result: 'draw', without_fifty_moves: 'win', certain: true }, 'Drawn by the fifty-move rule'],
] as const)('with Black to move, %j', (found, text) => {
  expect(tableVerdict(found, 'black')).toBe(text);
});

test('a rating takes the article that it is read with', () => {
  expect([800, 1150, 1500, 1800].map(aRated)).toEqual(['an 800', 'an 1150', 'a 1500', 'an 1800']);
});

test('a move to weigh and probabilities, given in quick succession, all count', async () => {
  const requests = [];
  const client = { json: (_, request) => Promise.resolve({ tree: requests.push(request) }) };
  const chances = new ChancesState(shallowRef(newGame().root), client, { opponentRating: 1500 });
  await chances.start();

  void chances.weigh('g1f3');
  void chances.setProbability('e2e4 e7e5', 10);
  await chances.setProbability('d2d4 d7d5', 20);
  expect(requests.slice(1)).toMatchObject([
    { tries: ['g1f3'] },
    { tree: 2, set: ['e2e4 e7e5=10%'] },
    { tree: 3, set: ['d2d4 d7d5=20%'] },
  ]);
  expect(chances.result.value).toMatchObject({
    tries: ['g1f3'],
    edited: ['e2e4 e7e5', 'd2d4 d7d5'],
  });

  const undone = chances.setProbability('e2e4 c7c5', 30);
  chances.reset();
  await undone;
  expect([requests.length, chances.result.value.edited]).toEqual([4, []]);
});

test('a new sparring game replaces the last only once the user has moved in it', async () => {
  const client = { json: () => new Promise(() => undefined) };
  const sparring = new SparringState(new GameState(), client, { opponentRating: 1500 });
  sparring.latest.value = RECORD;
  sparring.start(INITIAL_FEN, 'white');
  await nextTick();
  expect(sparring.latest.value).toBe(RECORD);

  sparring.shown.value.game.play(['d2d4']);
  await nextTick();
  expect(sparring.latest.value.moves).toEqual(['d2d4']);

  sparring.shown.value.takeBack();
  await nextTick();
  expect(sparring.latest.value.moves).toEqual([]);
  sparring.leave();
});
