import { reactive, watch, watchEffect } from 'vue';
import type { Level } from '@/api/types';
import { readStored, writeStored } from './storage';

const KEY = 'kibitz.preferences';

export const LEVELS = ['beginner', 'club', 'expert'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export interface Preferences {
  level: Level;
  theme: (typeof THEMES)[number];
  bestMoveArrow: boolean;
}

/** The user's settings, kept in this browser. The theme is applied to the document. */
export function usePreferences(): Preferences {
  const stored = readStored('localStorage', KEY);
  const preferences = reactive<Preferences>({
    level: LEVELS.find((level) => level === stored.level) ?? 'club',
    theme: THEMES.find((theme) => theme === stored.theme) ?? 'system',
    bestMoveArrow: stored.bestMoveArrow !== false,
  });
  watch(preferences, () => writeStored('localStorage', KEY, preferences));

  const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
  function applyTheme(): void {
    const system = systemIsDark.matches ? 'dark' : 'light';
    document.documentElement.dataset.theme =
      preferences.theme === 'system' ? system : preferences.theme;
  }
  systemIsDark.addEventListener('change', applyTheme);
  watchEffect(applyTheme);
  return preferences;
}
