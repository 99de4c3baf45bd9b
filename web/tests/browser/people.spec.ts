// Sparring, practical chances and the reader's rating.
import { readFile } from 'node:fs/promises';
import { App, expect, expectAccessible, SCHOLAR, START, test } from './harness';

const MATE_IN_ONE = '#fen=6k1/5ppp/8/8/8/8/8/4R1K1_w_-_-_0_1';

test('a sparring game has answers, hints and take-backs, and outlives a reload', async ({
  app,
  page,
}) => {
  const heading = page.getByRole('heading', { level: 2 });
  await app.open();
  await app.button('Play').click();
  await page.getByLabel('Opponent’s rating').fill('3000');
  await app.button('New game').click();
  await expect(page.getByText('against a 2600')).toBeVisible();
  await expect(page.getByRole('meter')).toHaveCount(0);

  await app.drag('e2', 'e4');
  await expect(app.moveList.getByRole('button')).toHaveCount(2);
  await expect(heading).toHaveText('Your move');
  await expect(app.judgement).toContainText(/1\.e4.*move/);
  const answered = await app.board.getAttribute('data-fen');
  expect(await app.arrows()).toEqual([]);

  await app.button('Hint').click();
  await expect.poll(() => app.markedSquares()).toHaveLength(1);
  await app.button('Show the move').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/2\.\w/);
  await expectAccessible(page, 'main');

  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowLeft');
  await app.type('a6');
  await expect(page.getByRole('alert')).toContainText('only on your turn');

  await page.reload();
  await app.button('Play').click();
  await app.button('Resume').click();
  await app.expectPosition(answered);
  await app.button('Take back').click();
  await app.expectPosition(START);
  await page.getByLabel('A word from the coach').uncheck();
  await app.drag('e2', 'e4');
  await app.expectPosition(answered);
  await expect(app.judgement).toHaveCount(0);
});

test('two tabs each keep their own sparring game', async ({ app, context }) => {
  const other = new App(await context.newPage());
  for (const [tab, move] of [
    [app, 'e4'],
    [other, 'd4'],
  ] as const) {
    await tab.open();
    await tab.button('Play').click();
    await tab.button('New game').click();
    await tab.type(move);
    await expect(tab.moveList.getByRole('button')).toHaveCount(2);
  }
  await app.page.reload();
  await app.button('Play').click();
  await app.button('Resume').click();
  await expect(app.moveList.getByRole('button').first()).toContainText('e4');
});

test('a finished sparring game goes to the review', async ({ app, page }) => {
  await app.open(MATE_IN_ONE);
  await app.button('Play').click();
  await app.button('Play from this position').click();
  await app.type('Re8');
  await expect(page.getByRole('heading', { name: 'Checkmate: you win' })).toBeVisible();
  await app.button('Review the game').click();
  await expect(page.getByRole('region', { name: 'The story' })).toContainText('Re8#');
});

test('the opponent begins a game in which the user is Black, after a fault too', async ({
  app,
  page,
}) => {
  await app.open();
  await page.route('**/play', (route) => route.abort(), { times: 1 });
  await app.button('Play').click();
  await page.getByRole('radio', { name: 'Black' }).check();
  await app.button('New game').click();
  await app.button('Try again').click();
  await expect(app.moveList.getByRole('button')).toHaveCount(1);
  await app.button('Resign').click();
  await expect(page.getByRole('heading', { name: 'You resigned' })).toBeVisible();
});

test('the tree of chances can be walked, and a probability changed', async ({ app, page }) => {
  const tree = page.getByRole('group', { name: 'The tree' });
  const worthOf = (move) => tree.locator('.branch', { hasText: move }).first().locator('b');
  await page.route('**/chances', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), nodes: 60000 } }),
  );
  await app.open('#moves=e4,e5,Bc4,Nc6');
  await app.button('Chances').click();
  await expect(page.getByRole('status', { name: 'Advice' })).toContainText('a 1500');
  await page.getByLabel('Another move to weigh').fill('ba6');
  await app.button('Weigh it').click();

  await tree.getByRole('button', { name: '3.Ba6', exact: true }).click();
  await app.expectPosition('r1bqkbnr/pppp1ppp/B1n5/4p3/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 3 3');
  await expect(app.previewBar).toContainText('after 3.Ba6');
  await expectAccessible(page, '.chances');

  const before = await worthOf('3.Ba6').innerText();
  const replies = tree.locator('li', { hasText: '3.Ba6' }).first();
  await replies.getByLabel('Probability of 3...bxa6').fill('100');
  await page.keyboard.press('Enter');
  await expect(worthOf('3.Ba6')).not.toHaveText(before);
  await expect(replies.getByLabel('Probability of Other moves').last()).toHaveValue('0');

  const saved = page.waitForEvent('download');
  await app.button('Spreadsheet').click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain('Ba6');
  await app.button('Undo my changes').click();
  await expect(worthOf('3.Ba6')).toHaveText(before);
});

test('with a rating, the commentary speaks of such players', async ({ app, page }) => {
  const commentary = page.locator('.commentary');
  await app.open(SCHOLAR);
  await expect(commentary).not.toContainText('1100');
  await app.button('Settings').click();
  await page.getByLabel('Your rating').fill('1100');
  await app.button('Close').click();
  await expect(commentary).toContainText('1100');
});
