import { expect, test, vi } from 'vitest';
import { AnalysisState } from '@/state/analysis';
import { GameState } from '@/state/game';

test.each([
  ['deepened', 2, 100, { nodes: 400 }],
  ['deepened up to the limit', 2, 300, { nodes: 1000 }],
  ['too busy to deepen', 1, 100, {}],
  ['bound by time', 2, 0, {}],
])('questions get the effort of the commentary: %s', async (_, rounds, usualNodes, expected) => {
  const stream = async (_route, _request, _signal, handlers) => {
    for (let round = 0; round < rounds; round++)
      handlers.explanation({ claims: [], status: 'ongoing' });
  };
  const info = { value: { limits: { default_nodes: usualNodes, max_nodes: 1000 } } };
  const game = new GameState();
  const analysis = new AnalysisState(game, { info, client: { stream } }, { level: 'club' });
  await vi.waitUntil(() => !analysis.task.busy.value, { timeout: 30_000 });
  expect(analysis.limitsAt(game.current.value)).toEqual(expected);
  expect(analysis.canGoDeeper.value).toBe(usualNodes === 100);
});
