import { replay } from '../../src/chess/rules';
import { expect, SCHOLAR, SCHOLAR_FEN, SMALL_EFFORT, startServer, test } from './harness';

const TEXT_START = { position: { x: 14, y: 14 } };

test('a sample is evaluated and explained by itself, at the chosen level', async ({
  app,
  page,
}) => {
  const engine = page.getByRole('region', { name: 'Engine' });
  await app.open();
  await app.button(/Légal/).click();
  await app.settled();
  await expect(app.headline).toContainText(/White.*mate/);
  await expect(engine.locator('.score')).toHaveText('#2');
  await expect(engine.getByRole('listitem')).toHaveText([/6\.Bxf7\+Ke77\.Nd5#/, /6\./, /6\./]);
  await expect(engine).toContainText(/White \d+%Draw \d+%Black \d+%/);
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '100');
  await expect(page.locator('.zone')).toHaveText('High Tal');
  await expect(page.getByRole('row', { name: /Material/ }).getByRole('cell')).toHaveText([
    '30',
    '38',
  ]);

  await page.keyboard.press('Home');
  await app.settled();
  const depth = async () => Number(/\d+/.exec(await engine.locator('.depth').textContent()));
  const shallow = await depth();
  await app.button('Go deeper').click();
  await expect.poll(depth).toBeGreaterThan(shallow);

  const asked = page.waitForRequest((request) => request.postDataJSON()?.level === 'beginner');
  await page.getByRole('radio', { name: 'Beginner' }).check();
  await asked;
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Beginner' })).toBeChecked();
});

test('pointing draws a sentence and previews a move; clicking plays the line out', async ({
  app,
  page,
}) => {
  await app.open(SCHOLAR);
  await app.sentence('threat').hover(TEXT_START);
  await expect.poll(() => app.markedSquares()).toEqual(expect.arrayContaining(['f7', 'h5']));
  await expect.poll(() => app.arrows()).toContain('h5f7 threat');
  await expect(app.previewBar).toBeHidden();

  await app.sentence('threat').getByRole('button', { name: '4.Qxf7#' }).hover();
  await expect(app.previewBar).toContainText('the threat 4.Qxf7#');
  await expect.poll(() => app.drawnMen()).toContain('Qf7');
  await page.getByRole('heading', { name: 'Commentary' }).hover();
  await app.expectPosition(SCHOLAR_FEN);
  await expect.poll(() => app.markedSquares()).toEqual([]);

  const line = page
    .getByRole('list', { name: 'Best lines' })
    .getByRole('listitem')
    .first()
    .getByRole('button');
  const [first, second] = await line.allTextContents();
  await line.first().click();
  await expect(app.previewBar).toContainText(`after ${first} ${second}`);
  await app.button('Back').click();
  await app.expectPosition(SCHOLAR_FEN);
  await expect(app.moveList.getByRole('button')).toHaveCount(5);

  await line.first().click();
  await app.button('Keep').click();
  await expect(app.moveList.getByRole('button').nth(5)).toContainText(first.replace('3...', ''));
});

test('every sentence is drawn on the position in which it holds', async ({
  app,
  page,
  request,
}) => {
  const moves = ['e4', 'e5', 'Bc4', 'Nc6', 'Qh5'];
  const answer = await request.post('/api/v1/explain', {
    data: { fen: 'startpos', moves, move: 'Nf6' },
  });
  const { fen, claims } = await answer.json();
  await app.open(`#moves=${moves},Nf6`);
  const current = await app.board.getAttribute('data-fen');
  const previewed = [];
  for (const claim of claims.filter(({ men, kind }) => men.length > 0 && kind !== 'move_label')) {
    await app.judgement
      .locator('.sentence', { hasText: claim.text })
      .hover({ position: { x: 3, y: 14 } });
    const where = replay(fen, claim.after).at(-1)?.fen ?? fen;
    await app.expectPosition(where);
    expect(await app.drawnMen()).toEqual(expect.arrayContaining(claim.men));
    await expect(page.locator('.previewing')).toHaveCount(where === current ? 0 : 1);
    await expect(app.previewBar).toBeVisible({ visible: where !== current });
    previewed.push(where !== current);
  }
  expect(previewed).toContain(true);
});

test('a tried move is judged, and mate ends the game', async ({ app, page }) => {
  await app.open(SCHOLAR);
  await app.drag('g8', 'f6');
  await expect(app.judgement).toContainText('Blunder');
  await expect(app.judgement).toContainText('Qxf7#');
  await expect(app.moveList).toContainText('Nf6??');

  // Words that arrive under a resting mouse leave the board alone.
  await app.judgement.locator('.move').last().hover();
  await expect(app.previewBar).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await app.settled();
  await expect(app.previewBar).toBeHidden();

  await page.keyboard.press('b');
  await expect(app.headline).toContainText(/mate/i);
  await expect(page.getByRole('region', { name: 'Engine' })).toContainText('1–0');
});

test('moving on cancels a slow request, whose answer never shows', async ({ app, page }) => {
  let held;
  // Routed before the page opens: a request sent just after route() can slip past it.
  await page.route('**/explain', (route) => {
    const { moves, move } = route.request().postDataJSON();
    return !move && moves?.includes('g8f6') ? (held = route) : route.continue();
  });
  await app.open(`${SCHOLAR},Nf6&ply=5`);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => held).toBeDefined();
  await expect(page.getByRole('progressbar', { name: 'Looking at the position' })).toBeVisible();
  await expect(page.locator('.commentary .sentence')).toHaveCount(0);

  const cancelled = page.waitForEvent('requestfailed', (request) => request === held.request());
  await page.keyboard.press('Home');
  await cancelled;
  await held.continue();
  await app.settled();
  await expect(page.locator('.commentary')).not.toContainText(/mate\b|Qxf7/);
});

test('a busy or lost server is reported, and trying again works', async ({ app, page }) => {
  const busy = { status: 503, json: { error: { code: 'busy', message: 'every engine is busy' } } };
  await page.route('**/explain', (route) => route.fulfill(busy), { times: 1 });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('Every engine is busy. Wait a moment');
  await page.route('**/explain', (route) => route.abort(), { times: 1 });
  await app.button('Try again').click();
  await expect(page.getByRole('alert')).toContainText('Check that “kibitz serve” is running');
  await app.button('Try again').click();
  await app.settled();
});

test('a server with a token asks for it', async ({ app, page }) => {
  const server = await startServer([...SMALL_EFFORT, '--token', 'open-sesame']);
  try {
    await page.goto(server.url);
    await page.getByLabel('Token').fill('open-sesame');
    await app.button('Connect').click();
    await app.settled();
  } finally {
    await server.stop();
  }
});
