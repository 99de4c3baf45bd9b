import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, SCHOLAR, SCHOLAR_FEN, test } from './harness';

const MATED = `${SCHOLAR},Nf6,Qxf7%23`;
const MARKUP = '<img src=x onerror=alert(1)>';
// White misses the queen in every game.
const GAMES = Array.from(
  { length: 10 },
  (_, index) =>
    `[Date "${2010 - index}.01.01"]\n[White "${MARKUP}"]\n[Black "Rival ${index}"]\n\n` +
    '1. e4 e5 2. Nf3 Qh4 3. Nc3 Qe7 *\n\n',
).join('');

// These two routes have efforts of their own, which the server's flags do not lower.
test.beforeEach(({ page }) =>
  page.route(/\/(review|report)$/, (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), nodes: 3000 } }),
  ),
);

test('a review labels the moves, ties reasons to the board and leaves with its game', async ({
  app,
  page,
}) => {
  const graph = page.getByRole('slider', { name: 'Evaluation graph' });
  await app.open(`${MATED}&ply=0`);
  await app.button('Review it').click();
  await expect(page.getByRole('region', { name: 'The story' })).toContainText('4.Qxf7#');
  await expect(app.moveList).toContainText('Nf6??');
  await expect(page.getByRole('group', { name: 'Black’s play' })).toContainText(/\d+% accuracy/);

  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 5) / 7, y: 20 } });
  await app.expectPosition(SCHOLAR_FEN);
  await page.keyboard.press('ArrowRight');
  await expect(graph).toHaveAttribute('aria-valuetext', /^3\.\.\.Nf6 · Blunder/);
  await app.judgement.getByRole('button', { name: '4.Qxf7#' }).first().hover();
  await expect(app.previewBar).toContainText('4.Qxf7#');
  await expectAccessible(page, '.review');

  const saved = page.waitForEvent('download');
  await app.button('Annotated PGN').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toMatch(/Nf6\s+\$4[^]*%eval/);

  await app.button('Delete from this move').click();
  await expect(graph).toHaveCount(0);
  await expect(app.button('Review this game')).toBeVisible();
  await app.button('Undo').click();
  await expect(graph).toBeVisible();
});

test('a review can be stopped and begun again', async ({ app, page }) => {
  await app.open(MATED);
  await page.route('**/review', () => undefined, { times: 1 });
  await app.button('Review').click();
  await app.button('Stop').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await app.button('Review again').click();
  await expect(page.getByRole('group', { name: 'Turning points' })).toContainText('3...Nf6??');
});

test('try again hides the answer and explains each attempt', async ({ app, page }) => {
  const attempt = page.getByRole('region', { name: 'Your move' });
  const defences = /g6|Qe7|Qf6|Nh6/;
  await app.open(`${MATED}&ply=6`);
  await page.keyboard.press('r');
  await expect(page.getByRole('region', { name: 'The story' })).toBeVisible();
  await expect(app.judgement).toContainText(defences);
  await app.button('Try again').click();
  await app.expectPosition(SCHOLAR_FEN);
  expect(await app.arrows()).toEqual([]);
  await expect(page.getByRole('meter')).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText(defences);

  await page.keyboard.press('m');
  await app.type('a6');
  await expect(attempt).toContainText('4.Qxf7#');
  await expect(page.locator('body')).not.toContainText(defences);
  await expect(app.button('Try another move')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.type('g6\n');
  await expect(attempt).toContainText(/That is the move\.|That works too/);
  await expectAccessible(page, 'main');

  await page.keyboard.press('Enter');
  await expect(app.button('Review')).toBeFocused();
  await expect(app.judgement).toContainText('3...Nf6??');
  await expect(app.moveList).not.toContainText(/a6|g6/);
});

test('on a phone, the reason for an error and the answer to a try come into sight', async ({
  app,
  page,
}) => {
  const expectBelowBoard = async (button) => {
    const board = await page.getByRole('region', { name: 'Board', exact: true }).boundingBox();
    expect((await button.boundingBox()).y).toBeGreaterThanOrEqual(board.y + board.height);
  };
  await page.setViewportSize({ width: 390, height: 700 });
  await app.open(`${MATED}&ply=0`);
  await page.keyboard.press('r');
  await page.getByRole('group', { name: 'Turning points' }).getByRole('button').last().click();
  await expect(app.judgement.locator('.sentence').first()).toBeInViewport({ ratio: 0.9 });
  await expectBelowBoard(app.button('Try again'));
  await app.button('Try again').click();
  await app.type('a6');
  const attempt = page.getByRole('region', { name: 'Your move' });
  await expect(attempt.locator('.sentence').first()).toBeInViewport({ ratio: 0.9 });
  await expectBelowBoard(app.button('Try another move'));
});

test('the coach finds a habit, opens its examples and sets them as puzzles', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Coach').click();
  await page
    .getByLabel('Choose a PGN file')
    .setInputFiles({ name: 'club.pgn', mimeType: 'text/plain', buffer: Buffer.from(GAMES) });
  await app.button('Coach’s report').click();
  await expect(page.getByRole('combobox', { name: 'Player' })).toHaveValue(MARKUP);
  await page
    .getByRole('group', { name: 'Repertoire as White' })
    .getByLabel('Choose a file')
    .setInputFiles({
      name: 'w.pgn',
      mimeType: 'text/plain',
      buffer: Buffer.from('1. e4 e5 2. Nf3 Qh4 3. Nxh4 *'),
    });
  await app.button('Make the report').click();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('10');
  await expect(page.getByRole('region', { name: 'Against the repertoire' })).toContainText(
    'instead of 3.Nxh4',
  );

  const example = page.getByRole('button', { name: /^3\.Nc3\?/ }).first();
  await example.click();
  await app.expectPosition('rnb1kbnr/pppp1ppp/8/4p3/4P2q/2N2N2/PPPP1PPP/R1BQKB1R b KQkq - 3 3');
  await expect(example).toContainText(await page.locator('.plate strong').first().innerText());
  await expect(page.locator('.coach img')).toHaveCount(0);
  await expectAccessible(page, '.coach');

  await app.button(/^Solve \d+ puzzle/).click();
  await expect(page.getByRole('heading', { name: 'White to play and win' })).toBeFocused();
  await expect(page.locator('body')).not.toContainText('Nxh4');
  await app.button('Hint').click();
  await expect.poll(() => app.markedSquares()).toEqual(['f3']);
  await app.drag('f3', 'h4');
  await expect(page.getByRole('region', { name: 'Your move' })).toContainText('That is the move.');

  await app.button('Back to the game').click();
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Rival 0');
  await expect(page.getByRole('region', { name: 'Findings' })).toHaveCount(0);
});
