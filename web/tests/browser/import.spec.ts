import { expect, SCHOLAR_FEN, START, test } from './harness';

const game = (white: string, moves: string) => `[White "${white}"]\n[Black "B"]\n\n${moves} *\n\n`;
const file = (text: string, encoding: BufferEncoding = 'utf8') => ({
  name: 'games.pgn',
  mimeType: 'text/plain',
  buffer: Buffer.from(text, encoding),
});

test('one box takes a FEN, moves or a link, and Back returns to the last', async ({
  app,
  page,
}) => {
  const ending = '8/5pk1/6p1/8/3R4/6P1/r4PK1/8 b - - 0 1';
  await app.open();
  for (const [text, fen] of [
    ['  8/5pk1/6p1/8/3R4/6P1/r4PK1/8  b - - ', ending],
    ['e4 e5 Bc4 Nc6 Qh5', SCHOLAR_FEN],
    [`https://lichess.org/analysis/${ending.replaceAll(' ', '_')}`, ending],
    ['https://lichess.org/analysis/pgn/e4_e5_Bc4_Nc6_Qh5_g6#5', SCHOLAR_FEN],
  ]) {
    await app.paste(text);
    await app.expectPosition(fen);
    await expect(app.importBox).toHaveValue('');
  }
  await expect(app.moveList).toContainText('g6');
  await page.goBack();
  await app.expectPosition(ending);

  for (const [text, cause] of [
    ['1. e4 e5 2. Ke3', '2.Ke3 is illegal'],
    ['8/8/8/8/8/8/8/8 w - - 0 1', 'no king'],
    ['hello there', 'Give a FEN, a PGN'],
  ]) {
    await app.paste(text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(app.importBox).toHaveValue(text);
    await app.expectPosition(ending);
  }

  await app.paste('1. e4 e5 2. Lc4 Sc6 3. Dh5');
  await app.button('German').click();
  await app.expectPosition(SCHOLAR_FEN);
});

test('headers, comments and variations are shown, as text', async ({ app, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await app.open();
  await app.paste(
    `[WhiteElo "1612"]\n[Annotator "<b>me</b>"]\n${game(markup, `1. e4! {${markup} [%clk 0:04:59] [%cal Rd2d4]} e5 (1... c5 2. Nf3 (2. c3))`)}`,
  );
  await app.expectPosition(START);
  await expect(app.moveList.locator('.comment')).toHaveText(markup);
  await expect(app.moveList.locator('.variation')).toHaveText('1...c52.Nf3(2.c3)');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.plate').last()).toHaveText(`${markup}16124:59`);
  await expect.poll(() => app.arrows()).toContain('d2d4 red');
  await page.locator('summary').click();
  await expect(page.getByRole('definition').filter({ hasText: '<b>me</b>' })).toBeVisible();
  await expect(page.locator('main img')).toHaveCount(0);
});

test('a dropped file offers its games, and names the broken one', async ({ app, page }) => {
  await app.open();
  const text =
    game('Müller', '1. d4') +
    game('Broken', '1. e4 Ke5') +
    game('Scholar', '1. e4 e5 2. Bc4 Nc6 3. Qh5');
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'club.pgn'));
      return data;
    },
    [...Buffer.from(text.replaceAll('\n', '\r\n'), 'latin1')],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.dialog.getByRole('listitem')).toHaveText([
    /Müller – B/,
    /Line 9: 1\.\.\.Ke5 is illegal/,
    /Scholar/,
  ]);
  await app.button(/Scholar/).click();
  await page.keyboard.press('End');
  await app.expectPosition(SCHOLAR_FEN);

  await app.button('Choose another game').click();
  await page.getByLabel('Filter the games').fill('muller');
  await expect(app.dialog.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('button', { name: 'Close' }).click();

  // More games than the server takes at once: their numbers and lines still count from the top.
  await page
    .locator('input[type=file]')
    .setInputFiles(file(game('A', '1. e4').repeat(2100) + game('Z', '1. e5'), 'utf16le'));
  await expect(app.dialog.getByRole('status')).toHaveText('2101 of 2101 games; 1 cannot be read');
  await page.getByLabel('Filter the games').fill('illegal');
  await expect(app.dialog.getByRole('listitem')).toContainText('Line 10504');
});

test('a game or a repertoire past the server’s limit is refused by name', async ({ app, page }) => {
  await app.open('#moves=e4');
  await page
    .locator('input[type=file]')
    .setInputFiles(file(game('A', '1. d4') + game('Z', `1. e4 ${'\n'.repeat(600_000)}e5`)));
  await expect(app.dialog.getByRole('status')).toHaveText('2 of 2 games; 1 cannot be read');
  await expect(app.dialog).toContainText('Line 6: the game is larger than the 1048576 bytes');
  await page.getByRole('button', { name: 'Close' }).click();

  await app.button('Review').click();
  await page
    .getByLabel('Choose your repertoire')
    .setInputFiles(file(`1. e4 {${'x'.repeat(800_000)}} *`));
  await expect(page.getByRole('alert')).toContainText('larger than this server takes');
});

test('the editor sets up a position, and refuses an illegal one', async ({ app, page }) => {
  const fen = app.dialog.getByLabel('FEN', { exact: true });
  await app.open();
  await app.button('Edit board').click();
  await app.drag('e2', 'e4', app.dialog);
  await expect(fen).toHaveValue(/4P3\/8\/PPPP1PPP/);
  await app.button('Clear').click();
  for (const [man, square] of [
    ['white king', 'e1'],
    ['white rook', 'h1'],
  ]) {
    await app.button(man).click();
    await app.clickSquare(square, app.dialog);
  }
  await app.button('Analyse').click();
  await expect(app.dialog.getByRole('alert')).toContainText('Black has no king');
  await app.button('black king').click();
  await app.clickSquare('a8', app.dialog);
  await page.getByLabel('White O-O', { exact: true }).check();
  await page.getByRole('radio', { name: 'Black' }).check();
  await app.button('Analyse').click();
  await app.expectPosition('k7/8/8/8/8/8/8/4K2R b K - 0 1');

  await page.keyboard.press('e');
  await page.getByLabel('Chess960').fill('0');
  await app.button('Analyse').click();
  await app.expectPosition('bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1');
});
