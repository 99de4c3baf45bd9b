import type { Color } from 'chessops/types';

type Tags = ReadonlyMap<string, string>;

/** A tag's value without PGN's marks for what is unknown, or "". */
export function knownTag(tags: Tags, name: string): string {
  const value = (tags.get(name) ?? '').replace(/(\.\?\?)+$/, '').trim();
  return /^[?*.-]*$/.test(value) ? '' : value;
}

/** In small letters and without accents, for comparing. */
export function plainText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function player(tags: Tags, side: Color): { name: string; rating: string } {
  const tag = side === 'white' ? 'White' : 'Black';
  return { name: knownTag(tags, tag), rating: knownTag(tags, `${tag}Elo`) };
}

/** "Morphy – Anderssen", or "" if neither is named. */
export function playersTitle(tags: Tags): string {
  const white = player(tags, 'white').name;
  const black = player(tags, 'black').name;
  return white || black ? `${white || 'White'} – ${black || 'Black'}` : '';
}

export function resultText(tags: Tags): string {
  return knownTag(tags, 'Result').replaceAll('1/2', '½').replace('-', '–');
}

export function occasion(tags: Tags): string {
  return ['Event', 'Site', 'Date']
    .map((name) => knownTag(tags, name))
    .filter(Boolean)
    .join(' · ');
}
