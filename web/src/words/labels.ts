// How the server's labels for a move are shown.
export interface LabelStyle {
  name: string;
  glyph: string;
  tone: 'good' | 'neutral' | 'doubtful' | 'bad' | 'worst';
}

const STYLES: Record<string, LabelStyle> = {
  brilliant: { name: 'Brilliant', glyph: '!!', tone: 'good' },
  only_move: { name: 'Only move', glyph: '!', tone: 'good' },
  best: { name: 'Best move', glyph: '', tone: 'good' },
  good: { name: 'Good move', glyph: '', tone: 'good' },
  inaccuracy: { name: 'Inaccuracy', glyph: '?!', tone: 'doubtful' },
  mistake: { name: 'Mistake', glyph: '?', tone: 'bad' },
  missed_win: { name: 'Missed win', glyph: '?', tone: 'bad' },
  blunder: { name: 'Blunder', glyph: '??', tone: 'worst' },
};

/** "expected_outcome" as "Expected outcome". */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');
}

export function labelStyle(label: string): LabelStyle {
  return STYLES[label] ?? { name: titleOf(label), glyph: '', tone: 'neutral' };
}
