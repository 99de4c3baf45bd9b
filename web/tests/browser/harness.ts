// Starts the real program, and gives tests the page in a user's terms.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';

const PROJECT = fileURLToPath(new URL('../../../', import.meta.url));
export const PROGRAM = resolve(PROJECT, process.env.KIBITZ ?? 'build/kibitz');
export const SMALL_EFFORT = ['--nodes', '8000', '--workers', '2'];

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
/** White threatens mate on f7. */
export const SCHOLAR = '#moves=e4,e5,Bc4,Nc6,Qh5';
export const SCHOLAR_FEN = 'r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3';

export async function startServer(flags: string[]) {
  const child = spawn(PROGRAM, ['serve', '--port', '0', '--quiet', '--grace', '1', ...flags], {
    env: { ...process.env, XDG_CACHE_HOME: resolve(PROJECT, 'build/test-cache') },
  });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((found, failed) => {
    const read = (chunk) => {
      output += chunk;
      const [address] = /http:\/\/[\d.]+:\d+(?=\D)/.exec(output) ?? [];
      if (address) found(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => failed(new Error(`kibitz serve ended: ${output}`)), failed);
  });
  return { url, stop: () => (child.kill(), exited) };
}

export class App {
  constructor(readonly page: Page) {}

  get board() {
    return this.page.locator('.game-board');
  }
  get headline() {
    return this.page.locator('.headline');
  }
  get importBox() {
    return this.page.getByLabel('FEN, PGN, moves or Lichess link');
  }
  get moveList() {
    return this.page.getByRole('group', { name: 'Move list' });
  }
  get previewBar() {
    return this.page.getByRole('group', { name: 'Preview' });
  }
  get judgement() {
    return this.page.getByRole('region', { name: 'The last move' });
  }
  get chat() {
    return this.page.getByRole('log');
  }
  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  sentence(kind: string) {
    return this.page.locator(`.commentary [data-kind=${kind}]`).first();
  }

  async open(hash = '') {
    await this.page.goto(`/${hash}`);
    await this.settled();
  }

  async settled() {
    await expect(this.headline).toContainText('.');
    await expect(this.page.getByRole('progressbar')).toHaveCount(0);
  }

  async centreOf(square: string, board = this.board) {
    const box = await board.locator('cg-board').boundingBox();
    const isFlipped = (await board.locator('.orientation-black').count()) > 0;
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1]) - 1];
    const [column, row] = isFlipped ? [7 - file, rank] : [file, 7 - rank];
    return [
      box.x + ((column + 0.5) * box.width) / 8,
      box.y + ((row + 0.5) * box.height) / 8,
    ] as const;
  }

  async clickSquare(square: string, board = this.board) {
    await this.page.mouse.click(...(await this.centreOf(square, board)));
  }

  async drag(from: string, to: string, board = this.board) {
    await this.page.mouse.move(...(await this.centreOf(from, board)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centreOf(to, board)), { steps: 2 });
    await this.page.mouse.up();
  }

  async type(move: string) {
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  async paste(text: string) {
    await this.importBox.fill(text);
    await this.importBox.press('Enter');
  }

  async ask(question: string) {
    await this.page.getByLabel('Question', { exact: true }).fill(question);
    await this.page.keyboard.press('Enter');
  }

  /** Checks the page's own record, and the men that are really drawn. */
  async expectPosition(fen: string) {
    await expect(this.board).toHaveAttribute('data-fen', fen);
    await expect.poll(() => this.drawnMen()).toEqual(menOf(fen));
  }

  drawnMen() {
    return this.board.locator('cg-board piece:not(.ghost)').evaluateAll((men) =>
      men
        .map((man) => {
          const [color, role] = man.cgPiece.split(' ');
          const letter = role === 'knight' ? 'n' : role[0];
          return (color === 'white' ? letter.toUpperCase() : letter) + man.cgKey;
        })
        .sort(),
    );
  }

  markedSquares() {
    return this.board.locator('.marked-man, .marked-square').evaluateAll((squares) =>
      squares
        .filter((square) => square.checkVisibility())
        .map((square) => square.cgKey)
        .sort(),
    );
  }

  /** As "h5f7 threat". */
  arrows() {
    return this.board
      .locator('.cg-shapes g[cgHash]')
      .evaluateAll((shapes) =>
        shapes
          .map((shape) => /([a-h]\d),([a-h]\d),(\w+)/.exec(shape.getAttribute('cgHash')))
          .map((parts) => `${parts[1]}${parts[2]} ${parts[3]}`),
      );
  }
}

function menOf(fen: string) {
  const squares = fen
    .split(' ')[0]
    .replaceAll('/', '')
    .replace(/\d/g, (count) => ' '.repeat(Number(count)));
  return [...squares]
    .flatMap((man, index) => (man === ' ' ? [] : man + 'abcdefgh'[index % 8] + (8 - (index >> 3))))
    .sort();
}

export async function expectAccessible(page, within = 'html') {
  if (await page.evaluate(() => !window.axe)) {
    await page.evaluate(axe.source);
  }
  const { violations } = await page.evaluate(
    (context) => window.axe.run(context, { resultTypes: ['violations'] }),
    within,
  );
  expect(
    violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`,
    ),
  ).toEqual([]);
}

export function eventStream(...events: [string, object][]) {
  const body = events
    .map(([name, data]) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`)
    .join('');
  return { contentType: 'text/event-stream', body };
}

export const test = base.extend<{ app: App }, { serverFlags: string[]; serverUrl: string }>({
  serverFlags: [SMALL_EFFORT, { scope: 'worker', option: true }],
  serverUrl: [
    async ({ serverFlags }, use) => {
      const server = await startServer(serverFlags);
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ serverUrl }, use) => use(serverUrl),
  // Every test also proves that nothing throws, breaks the security policy or loads from elsewhere.
  app: async ({ page }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!/^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
