// How the server's labels for a move are shown.
export interface LabelStyle {
  name: string;
  glyph: string;
  tone: 'good' | 'neutral' | 'doubtful' | 'bad' | 'worst';
  isError?: boolean;
}

const STYLES: Record<string, LabelStyle> = {
  book: { name: 'Book move', glyph: '', tone: 'neutral' },
  forced: { name: 'Forced', glyph: '', tone: 'neutral' },
  best: { name: 'Best move', glyph: '', tone: 'good' },
  good: { name: 'Good move', glyph: '', tone: 'good' },
  only_move: { name: 'Only move', glyph: '!', tone: 'good' },
  brilliant: { name: 'Brilliant', glyph: '!!', tone: 'good' },
  inaccuracy: { name: 'Inaccuracy', glyph: '?!', tone: 'doubtful', isError: true },
  mistake: { name: 'Mistake', glyph: '?', tone: 'bad', isError: true },
  missed_win: { name: 'Missed win', glyph: '?', tone: 'worst', isError: true },
  blunder: { name: 'Blunder', glyph: '??', tone: 'worst', isError: true },
};

/** "expected_outcome" as "Expected outcome". */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

/** "1 game", "2 games". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "a 1500", and "an 1800", which is read as eighteen hundred. */
export function aRated(rating: number): string {
  return `${[8, 11, 18].includes(Math.floor(rating / 100)) ? 'an' : 'a'} ${rating}`;
}

export function labelStyle(label: string): LabelStyle {
  return STYLES[label] ?? { name: titleOf(label), glyph: '', tone: 'neutral' };
}

/** A share of 0.537 as "54%". Only none is "0%", and only all is "100%". */
export function percentText(share: number): string {
  const percent = Math.round(100 * share);
  if (percent === 0 && share > 0) {
    return '<1%';
  }
  return percent === 100 && share < 1 ? '>99%' : `${percent}%`;
}
