import { eventStream, expect, SCHOLAR, test } from './harness';

test('questions are answered with no model, under their own position only', async ({
  app,
  page,
}) => {
  await app.open(SCHOLAR);
  await app.ask('Why not Nf6?');
  await app.chat.getByRole('button', { name: '4.Qxf7#' }).first().hover();
  await expect(app.previewBar).toContainText('3...Nf6 4.Qxf7#');
  await expect(app.chat).not.toContainText('language model');
  await app.settled();

  const asked = page.waitForRequest('**/ask');
  await page
    .getByRole('group', { name: 'Suggested questions' })
    .getByRole('button')
    .first()
    .click();
  expect((await asked).postDataJSON().history[0]).toEqual({
    role: 'user',
    content: 'Why not Nf6?',
  });
  await expect(app.chat.getByRole('article').nth(1).locator('.sentence').first()).toBeVisible();

  await app.button('Previous move').click();
  await expect(app.chat).toBeEmpty();
  await app.button('Next move').click();
  await expect(app.chat.getByRole('article')).toHaveCount(2);
});

test('an answer can be stopped, and a broken one retried', async ({ app, page }) => {
  await app.open(SCHOLAR);
  await page.route('**/ask', () => undefined, { times: 1 });
  const asked = page.waitForRequest('**/ask');
  await app.ask('What is the threat?');
  await asked;
  await expect(page.getByRole('progressbar', { name: 'Answering' })).toBeVisible();
  await app.button('Stop').click();
  await expect(app.chat).toContainText('Stopped');

  const cutOff = eventStream([
    'sentence',
    { text: 'Half an answer.', speaker: 'builtin', claims: [] },
  ]);
  await page.route('**/ask', (route) => route.fulfill(cutOff), { times: 1 });
  await app.button('Retry').click();
  await expect(app.chat.getByRole('alert')).toContainText('connection to kibitz was lost');
  await app.button('Retry').click();
  await expect(app.chat).toContainText('Qxf7#');
  await expect(app.chat.locator('.question')).toHaveText(['What is the threat?']);
});

test('a model is named, and its Markdown stays harmless', async ({ app, page }) => {
  const texts = [
    'Mind **f7**.',
    '<img src=x onerror=alert(1)> [link](javascript:alert(1)) ![](/icon.svg)',
    '4. Qxf7# is mate.',
  ];
  const sentences = texts.map((text) => ['sentence', { text, speaker: 'model', claims: [] }]);
  await page.route('**/info', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), model: 'tiny-1b' } }),
  );
  await page.route('**/ask', (route) => route.fulfill(eventStream(...sentences, ['done', {}])));
  await app.open(SCHOLAR);
  await app.ask('<b>Well?</b>');
  await expect(app.chat.locator('strong')).toHaveText('f7');
  await expect(app.chat).toContainText('Worded by tiny-1b, a language model');
  await expect(app.chat).toContainText('<img src=x onerror=alert(1)>');
  await expect(app.chat).toContainText('4. Qxf7# is mate.');
  await expect(app.chat.locator('img, a, b, ol')).toHaveCount(0);
});
