import { expect, expectAccessible, SCHOLAR, SCHOLAR_FEN, test } from './harness';

test('the keyboard alone plays, previews and asks', async ({ app, page }) => {
  const enter = async (text: string) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await app.open();
  await page.keyboard.press('m');
  for (const move of ['e4', 'e7e5', 'bc4', 'nc6', 'Qh5']) {
    await enter(move);
  }
  await app.expectPosition(SCHOLAR_FEN);
  await expect(page.locator('[aria-live]')).toContainText('3.Qh5 Black to move.');
  await enter('Nf5');
  await expect(page.getByRole('alert')).toContainText('“Nf5” is not a legal move here');
  await expect(page.getByLabel('Type a move')).toHaveValue('Nf5');

  await app.settled();
  const threat = app.sentence('threat').getByRole('button', { name: '4.Qxf7#' });
  const stop = await threat.elementHandle();
  for (
    let tabs = 0;
    tabs < 40 && !(await stop.evaluate((move) => move.matches(':focus')));
    tabs++
  ) {
    await page.keyboard.press('Tab');
  }
  await expect(threat).toBeFocused();
  await expect(app.previewBar).toContainText('4.Qxf7#');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowLeft');
  await app.expectPosition(SCHOLAR_FEN);
  await page.keyboard.press('Escape');
  await expect(app.previewBar).toBeHidden();

  await page.keyboard.press('a');
  await enter('What is the threat?');
  await expect(app.chat).toContainText('Qxf7#');
});

test('axe finds nothing in either theme, or in a dialog', async ({ app, page }) => {
  await app.open();
  await expectAccessible(page);
  await app.paste(
    '[White "A"]\n[Event "Club"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 {Early.} Nf6 (3... g6) *',
  );
  await app.moveList.getByRole('button', { name: 'Nf6' }).click();
  await app.ask('What is the best move?');
  await app.settled();
  await app.judgement.locator('.move').first().click();
  await expectAccessible(page);

  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.keyboard.press('Escape');
  await expect(app.button('Settings')).toBeFocused();
  await expectAccessible(page);

  for (const name of ['Edit board', 'Share', 'Help']) {
    await app.button(name).click();
    await expectAccessible(page, 'dialog');
    await app.button('Close').click();
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test('nothing overflows, and a tapped sentence is drawn on a board that stays in sight', async ({
    app,
    page,
  }) => {
    await app.open(SCHOLAR);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await app.sentence('threat').tap({ position: { x: 14, y: 14 } });
    await expect.poll(() => app.arrows()).toContain('h5f7 threat');
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    await page.touchscreen.tap(...(await app.centreOf('g7')));
    await page.touchscreen.tap(...(await app.centreOf('g6')));
    await expect(app.judgement).toContainText('3...g6');
  });
});
