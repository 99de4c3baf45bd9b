// Measures the time from a move to its first verdict on the page. It reports, and judges nothing.
import { loadavg } from 'node:os';
import { expect, test } from '../browser/harness';

const MOVES =
  'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5 Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7 Nxd7';
// Short enough that the last position's searches are still running at the next move.
const THINKING_MS = 500;

function timeNextVerdict() {
  window.verdictTime = new Promise((resolve) => {
    const onMove = ({ timeStamp }) => {
      const headline = document.querySelector('.headline');
      const observer = new MutationObserver(() => {
        if (headline.querySelector('.sentence')) {
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        }
      });
      observer.observe(headline, { childList: true, subtree: true });
    };
    document.addEventListener('keydown', onMove, { once: true, capture: true });
  });
}

test('time to the first verdict', async ({ app, page }) => {
  const times = [];
  await app.open();
  for (const move of MOVES.split(' ')) {
    await page.evaluate(timeNextVerdict);
    await app.type(move);
    times.push(await page.evaluate(() => window.verdictTime));
    await page.waitForTimeout(THINKING_MS);
  }
  await expect(app.moveList.getByRole('button')).toHaveCount(times.length);
  times.sort((a, b) => a - b);
  const at = (share) => Math.round(times[Math.ceil(share * times.length) - 1]);
  console.log(
    `${times.length} moves: median ${at(0.5)} ms, p90 ${at(0.9)} ms, worst ${at(1)} ms; load ${loadavg()[0].toFixed(1)}`,
  );
});
