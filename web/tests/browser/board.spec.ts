import { readFile } from 'node:fs/promises';
import { expect, SCHOLAR, SCHOLAR_FEN, START, test } from './harness';

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
const AFTER_E5 = 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2';

test('moves make a tree that keys, the wheel and a reload all follow', async ({ app, page }) => {
  await app.open();
  await app.drag('e2', 'e5');
  await app.expectPosition(START);
  await app.drag('e2', 'e4');
  await app.expectPosition(AFTER_E4);
  await app.clickSquare('e7');
  await app.clickSquare('e5');
  await app.expectPosition(AFTER_E5);

  await page.mouse.wheel(0, -100);
  await app.expectPosition(AFTER_E4);
  await page.keyboard.press('f');
  await app.drag('c7', 'c5');
  await expect(app.moveList.locator('.variation')).toContainText('1...c5');
  await page.keyboard.press('ArrowUp');
  await app.expectPosition(AFTER_E5);
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/#moves=e4,e5&ply=1&side=black$/);

  await page.reload();
  await app.expectPosition(AFTER_E4);
  await expect(app.board.locator('.orientation-black')).toBeVisible();
  await app.moveList.getByRole('button', { name: '1...c5' }).click();
  await app.button('Make this the main line').click();
  await expect(app.moveList.locator('.variation')).toContainText('1...e5');
  await app.button('Delete from this move').click();
  await expect(app.moveList).not.toContainText('c5');
  await app.button('Undo').click();
  await expect(app.moveList.locator('.pair')).toContainText('c5');
  await page.keyboard.press('Home');
  await app.expectPosition(START);
});

test('promotion can be cancelled or chosen, and Chess960 castles', async ({ app, page }) => {
  await app.open('#fen=7k/P7/8/8/8/8/7p/K7_w_-_-_0_1');
  await app.drag('a7', 'a8');
  await expect(app.button('queen')).toBeFocused();
  await page.keyboard.press('Escape');
  await app.expectPosition('7k/P7/8/8/8/8/7p/K7 w - - 0 1');
  await app.drag('a7', 'a8');
  await app.button('knight').click();
  await app.expectPosition('N6k/8/8/8/8/8/7p/K7 b - - 0 1');

  await app.paste('rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1');
  await app.expectPosition('rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1');
  await app.drag('b1', 'h1');
  await app.expectPosition('rk5r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 b kq - 1 1');
  await expect(app.judgement.locator('.label')).toBeVisible();
});

test('a damaged link says so, and keeps what it can', async ({ app, page }) => {
  await app.open('#moves=e4,Ke3,d4');
  await app.expectPosition(AFTER_E4);
  await expect(page.getByLabel('Notice')).toContainText('“Ke3” is not legal');
  await page.goto('/#fen=nonsense');
  await expect(page.getByLabel('Notice')).toContainText('does not hold a legal position');
});

test('the FEN is copied, and the PGN, a diagram and the source are downloaded', async ({
  app,
  page,
  context,
}) => {
  const download = async (name: string) => {
    const [file] = await Promise.all([page.waitForEvent('download'), app.button(name).click()]);
    return readFile(await file.path(), 'utf8');
  };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(SCHOLAR);
  await app.button('Share').click();
  await app.button('Copy FEN').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(SCHOLAR_FEN);
  expect(await download('Download PGN')).toContain('1. e4 e5 2. Bc4 Nc6 3. Qh5 *');
  expect(await download('Download diagram')).toContain('<svg');

  await page.keyboard.press('Escape');
  await app.button('Help').click();
  const linked = async (name: string) =>
    page.request.get(await page.getByRole('link', { name }).getAttribute('href'));
  expect(await (await linked('licences')).text()).toMatch(
    /Burnett.*chessground.*GNU GENERAL PUBLIC/s,
  );
  expect([...(await (await linked('source')).body()).subarray(0, 2)]).toEqual([0x1f, 0x8b]);
});
