import { afterEach, expect, test, vi } from 'vitest';
import { EventParser } from '@/api/events';
import { replay } from '@/chess/rules';
import { GameState } from '@/state/game';
import { PreviewState } from '@/state/preview';
import { useTask } from '@/state/task';

afterEach(() => vi.useRealTimers());

test('events are the same wherever the stream is cut', () => {
  const stream =
    ': beat\n\nevent: verdict\r\ndata: {"a":\r\ndata:1}\r\n\r\nevent: done\ndata: {}\n\n';
  for (let cut = 0; cut <= stream.length; cut++) {
    const parser = new EventParser();
    expect([...parser.feed(stream.slice(0, cut)), ...parser.feed(stream.slice(cut))]).toEqual([
      { name: 'verdict', data: '{"a":\n1}' },
      { name: 'done', data: '{}' },
    ]);
  }
});

test('a task that was replaced is not heard from', async () => {
  const task = useTask();
  const first = task.run(() => Promise.reject(new Error('stale')));
  void task.run(() => new Promise(() => undefined));
  expect(await first).toBe(false);
  expect([task.busy.value, task.problem.value]).toEqual([true, undefined]);
});

test('a line plays out without changing the game, and ends when the game moves', () => {
  vi.useFakeTimers();
  const game = new GameState();
  const preview = new PreviewState(game);
  const origin = game.current.value;
  const scene = { origin, steps: replay(origin.fen, ['e4', 'e5', 'Nf3']), ply: 1 };

  preview.playOut(scene, 'sentence');
  vi.runAllTimers();
  expect([preview.situation.value.move.san, preview.playing.value, origin.children]).toEqual([
    'Nf3',
    false,
    [],
  ]);

  preview.step(-1);
  preview.keep('Nc3');
  expect([game.current.value.move.san, game.current.value.parent.move.san]).toEqual(['Nc3', 'e5']);

  preview.playOut(scene, 'sentence');
  game.step(-1);
  vi.runAllTimers();
  expect(preview.scene.value).toBeUndefined();
});
