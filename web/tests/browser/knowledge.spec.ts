// The explorer, the endgame tables and a repertoire.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectAccessible, PROGRAM, SMALL_EFFORT, startServer, test } from './harness';

const MARKUP = '<img src=x onerror=alert(1)>';
const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';

function game(black: string, rating: number, moves: string, result: string) {
  const tags = { White: 'Anna', Black: black, WhiteElo: 1500, BlackElo: rating, Result: result };
  const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${header.join('')}\n${moves} ${result}\n\n`;
}

function pgnFile(name: string, text: string) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

test('the explorer counts games by rating, plays their moves and opens a sample', async ({
  app,
  page,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'kibitz-'));
  const [games, database, book] = ['games.pgn', 'games.db', 'book.bin'].map((name) =>
    join(folder, name),
  );
  writeFileSync(
    games,
    game(MARKUP, 1100, '1. e4 e5 2. Nf3', '1-0') +
      game('Ben', 2100, '1. e4 c5 2. Nf3', '0-1') +
      game('Cleo', 2150, '1. e4 c5 2. c3', '1/2-1/2'),
  );
  execFileSync(PROGRAM, ['db', 'import', games, '--db', database], { stdio: 'pipe' });
  execFileSync(PROGRAM, ['book', 'build', games, '-o', book], { stdio: 'pipe' });
  const server = await startServer([...SMALL_EFFORT, '--db', database, '--book', book]);
  try {
    const listing = page.getByRole('region', { name: /^\d+ games?$/i });
    await page.goto(server.url);
    await app.button('Explorer').click();
    await listing.getByRole('button', { name: 'e4', exact: true }).click();
    await app.expectPosition(AFTER_E4);
    await expect(listing.getByRole('row', { name: /^c5/ })).toContainText(/2\s*67%\s*2125/);
    await expect(
      listing.getByRole('img', { name: 'White won 0, 1 drawn, Black won 1' }),
    ).toBeVisible();
    await expect(page.getByRole('region', { name: 'Opening book' })).toContainText(/c5\s*100%/);
    await expectAccessible(page, '.explorer');

    await page.getByLabel('Black’s rating').selectOption('1000-1199');
    await expect(listing.getByRole('row', { name: /^c5/ })).toHaveCount(0);
    await listing.getByRole('button', { name: MARKUP }).click();
    await expect(app.moveList).toContainText('Nf3');
    await app.expectPosition(AFTER_E4);
    await expect(page.locator('.explorer img')).toHaveCount(0);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
});

test('an ending shows the exact result of each move', async ({ app, page }) => {
  const table = page.getByRole('region', { name: 'Endgame table' });
  await app.open();
  await app.button('Explorer').click();
  await expect(page.locator('.explorer')).toContainText('kibitz db import');
  await app.paste('7k/8/5K2/8/8/8/8/6Q1 w - - 0 1');
  await expect(table).toContainText('White mates in 1.');
  await expect(table.getByRole('row', { name: /^Qg6/ })).toContainText('Drawn');
  await expectAccessible(page, '.explorer');
  await table.getByRole('button', { name: 'Qg7#', exact: true }).click();
  await expect(table).toContainText('The game is over.');
});

test('a review says who left the repertoire, which is remembered', async ({ app, page }) => {
  const preparation = page.getByRole('region', { name: 'Preparation' });
  const chooser = page.getByLabel('Choose your repertoire');
  await page.route('**/review', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), nodes: 3000 } }),
  );
  await app.open('#moves=e4,e5,Nf3,Nc6,Bc4,Nf6');
  await app.button('Review').click();
  await chooser.setInputFiles(pgnFile('broken.pgn', '1. e4 e5 2. Ke3 *'));
  await expect(page.getByRole('alert')).toContainText('Ke3');
  await app.button('Remove').click();
  await chooser.setInputFiles(pgnFile('italian.pgn', '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 *'));
  await expect(preparation).toContainText(/Black .*3\.\.\.Nf6/);
  await preparation.getByRole('button', { name: '3...Bc5' }).first().hover();
  await expect(app.previewBar).toContainText('3...Bc5');

  await page.reload();
  await expect(app.headline).toContainText('.');
  await app.button('Review').click();
  await expect(preparation).toContainText('3...Bc5');
});
