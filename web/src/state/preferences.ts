import { reactive, watch, watchEffect } from 'vue';
import type { Level } from '@/api/types';
import { readStored, writeStored } from './storage';

const KEY = 'kibitz.preferences';

export const LEVELS = ['beginner', 'club', 'expert'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

export const LOWEST_RATING = 800;
export const HIGHEST_RATING = 2600;
const USUAL_RATING = 1500;

/** Whom the words are for. These are fields of a request. */
export interface Reader {
  level: Level;
  rating?: number;
}

export interface Preferences extends Reader {
  theme: (typeof THEMES)[number];
  bestMoveArrow: boolean;
  /** In sparring, and for practical chances. */
  opponentRating: number;
  coachSpeaks: boolean;
}

export function readerOf({ level, rating }: Reader): Reader {
  return { level, rating };
}

/** Words that were made under one key do not serve another. */
export function readerKey({ level, rating }: Reader): string {
  return `${level} ${rating}`;
}

/** Undefined unless the value is a rating that kibitz has a model of. */
export function asRating(value: unknown): number | undefined {
  return typeof value === 'number' && value >= LOWEST_RATING && value <= HIGHEST_RATING
    ? Math.round(value)
    : undefined;
}

/** The user's settings, kept in this browser. The theme is applied to the document. */
export function usePreferences(): Preferences {
  const stored = readStored('localStorage', KEY);
  const preferences = reactive<Preferences>({
    level: LEVELS.find((level) => level === stored.level) ?? 'club',
    theme: THEMES.find((theme) => theme === stored.theme) ?? 'system',
    bestMoveArrow: stored.bestMoveArrow !== false,
    rating: asRating(stored.rating),
    opponentRating: asRating(stored.opponentRating) ?? USUAL_RATING,
    coachSpeaks: stored.coachSpeaks !== false,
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
