import { expect, test, vi } from 'vitest';
import { reactive, ref } from 'vue';
import { gameFromRecord, readRecords } from '@/chess/pgn';
import { graphPoints, neighbour } from '@/review/course';
import { exerciseFromReport, feedbackOn, linesInReason } from '@/review/exercise';
import { latestGames, playersOf } from '@/review/roster';
import { AttemptState } from '@/state/attempt';
import { GameState } from '@/state/game';
import { ReviewState } from '@/state/review';

/** A client whose streams the test feeds by hand. */
function fakeClient() {
  const calls = [];
  const stream = (route, body, signal, send) =>
    new Promise((end) => calls.push({ body, signal, send, end }));
  return { calls, stream };
}

function reviewOf(moves: string[]) {
  const [game, client, preferences] = [new GameState(), fakeClient(), reactive({ level: 'club' })];
  game.play(moves);
  const repertoire = { revision: ref(0), file: ref() };
  return {
    game,
    client,
    preferences,
    review: new ReviewState(game, client, preferences, repertoire),
  };
}

test('a review belongs to its main line, whatever the variations', () => {
  const { game, client, review } = reviewOf(['f3', 'e5']);
  void review.start();
  client.calls[0].send.move({ ply: 1, label: 'mistake' });
  const first = review.nodeAt(1);

  game.play(['d5', 'g4'], first);
  expect([review.moveAt(first).label, review.ply.value]).toEqual(['mistake', 1]);
  expect(client.calls[0].signal.aborted).toBe(false);

  game.promoteCurrent();
  expect([review.results.value, review.moveAt(first)]).toEqual([undefined, undefined]);
  expect(client.calls[0].signal.aborted).toBe(true);
});

test('the reader’s rating serves only a game that has none', () => {
  const { game, client, preferences, review } = reviewOf(['e4']);
  preferences.rating = 1100;
  void review.start();
  const [rated] = readRecords('[WhiteElo "2000"]\n\n1. e4 *').map(gameFromRecord);
  game.open(rated, rated.root);
  void review.start();
  expect(client.calls.map(({ body }) => body.rating)).toEqual([1100, undefined]);
});

test('another level reviews again, but only if a review was wanted', () => {
  const { client, preferences, review } = reviewOf(['e4']);
  preferences.level = 'expert';
  void review.start();
  preferences.level = 'beginner';
  expect(client.calls.map(({ body, signal }) => [body.level, signal.aborted])).toEqual([
    ['expert', true],
    ['beginner', false],
  ]);
});

test('the graph prefers final scores, and errors are visited in a ring', () => {
  const survey = { start_white_percent: 50, moves: [{ white_percent: 60 }, { white_percent: 0 }] };
  expect(graphPoints(survey, [{ white_percent: 90 }]).map(({ x, y }) => [x, y])).toEqual([
    [0, 50],
    [50, 10],
    [100, 100],
  ]);
  const errors = [{ ply: 3 }, { ply: 8 }];
  expect([0, 3, 8].map((ply) => neighbour(errors, ply, 1).ply)).toEqual([3, 8, 3]);
  expect([3, 8, 9].map((ply) => neighbour(errors, ply, -1).ply)).toEqual([8, 3, 8]);
});

const CASTLE = exerciseFromReport({
  fen: 'r3k3/8/8/8/8/8/8/4K2R w K - 0 9',
  side: 'white',
  move: 'h1h2',
  best: 'e1g1',
  label: 'mistake',
});
const claim = (text: string, after: string[], line: string[], details = {}) => ({
  text,
  after,
  line,
  details,
});

test('a failed attempt is explained without the answer', () => {
  const claims = [
    claim('Black then checks.', ['h1h3'], ['a8a1']),
    claim('The king is safer at home.', [], ['e1g1']),
    claim('It is worse than the other.', [], ['h1h3'], { alternatives: ['e1g1'] }),
    claim('9.O-O avoids this.', ['h1h3'], []),
    claim('Black threatens a check.', [], ['0000', 'a8a1']),
  ];
  expect(feedbackOn(CASTLE, 'h1h3', { label: 'blunder', claims })).toEqual({
    outcome: 'wrong',
    label: 'blunder',
    claims: [claims[0]],
  });
});

test('a second search overrules neither the solution nor the error', () => {
  const judged = (label: string) => ({ label, claims: [claim('So.', ['h1h2'], [])] });
  expect(feedbackOn(CASTLE, 'e1h1', judged('mistake'))).toEqual({
    outcome: 'solved',
    label: 'best',
    claims: [],
  });
  expect(feedbackOn(CASTLE, 'h1h2', judged('good'))).toEqual({
    outcome: 'repeated',
    label: 'mistake',
    claims: [],
  });
  expect(feedbackOn(CASTLE, 'h1h3', judged('best')).outcome).toBe('sound');
});

test('a reason’s reply belongs to the move that it follows', () => {
  const lines = (text: string) =>
    linesInReason({ ...CASTLE, played: { ...CASTLE.played, text } }).map((steps) =>
      steps.map((step) => step.move.san).join(' '),
    );
  expect(lines('Black has 9...Ra1+ 10.Kf2. Kd7 is slow. Better is 9.O-O.')).toEqual([
    'Rh2 Ra1+ Kf2',
    'O-O',
  ]);
  expect(lines('It misses 9.O-O, safe after 9...Ra2 10.Rf2.')).toEqual(['Rh2', 'O-O Ra2 Rf2']);
  expect(lines('Better is 9.O-O. Now 9...Ra1 follows.')).toEqual(['Rh2', 'O-O']);
});

test.each([
  ['clean', () => undefined],
  ['helped', (attempt) => attempt.giveHint()],
  ['shown', (attempt) => (attempt.reveal(), attempt.takeBack())],
])('a solution is marked %s', async (mark, before) => {
  const client = fakeClient();
  const attempt = new AttemptState(CASTLE, client, 'club');
  before(attempt);
  attempt.game.play(['O-O']);
  client.calls.at(-1).send.explanation({ move: { label: 'best' }, claims: [] });
  client.calls.at(-1).end();
  await vi.waitUntil(() => attempt.feedback.value, { timeout: 30_000 });
  expect(attempt.mark.value).toBe(mark);
});

test('a report takes one player’s latest games, within the size of a request', () => {
  const game = (white: string, black: string, year: number) =>
    `[White "${white}"]\n[Black "${black}"]\n[Date "${year}.??.??"]\n\n1. e4 {${'é'.repeat(500)}} *\n\n`;
  const players = playersOf(
    readRecords(game('Ben', 'Anna', 2003) + game('anna', '?', 2001) + game('Anna', 'Anna', 2002)),
  );
  expect(players.map(({ name, games }) => [name, games.length])).toEqual([
    ['Anna', 3],
    ['Ben', 1],
  ]);
  const years = (count: number, maxBody: number) =>
    latestGames(players[0].games, count, maxBody).map(({ headers }) =>
      parseInt(headers.get('Date')),
    );
  expect([years(9, 1e6), years(2, 1e6), years(9, 2500)]).toEqual([
    [2001, 2002, 2003],
    [2002, 2003],
    [2003],
  ]);
});

test.each([
  ['100 games', 1, 100],
  ['10,000 plies', 100, 25],
])('a report takes at most %s', (_, shuffles, taken) => {
  const [game] = readRecords(`${'Nf3 Nf6 Ng1 Ng8 '.repeat(shuffles)}*`);
  expect(latestGames(Array(150).fill(game), 150, 1e6)).toHaveLength(taken);
});

test('one player goes by several spellings, as on the command line', () => {
  const names = ['Berg, Åsa', 'asa  berg', 'Berg,Asa.', 'Berg Asa'];
  const players = playersOf(
    readRecords(names.map((name) => `[White "${name}"]\n\n*\n\n`).join('')),
  );
  expect(players.map(({ name, games }) => [name, games.length])).toEqual([
    ['Berg, Åsa', 3],
    ['Berg Asa', 1],
  ]);
});
