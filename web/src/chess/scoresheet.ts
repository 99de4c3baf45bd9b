// Lays a game out for reading: the main line in two columns, broken by comments and variations.
import { parseComment } from 'chessops/pgn';
import { glyphs, inLine } from './notation';
import type { GameNode, MoveNode } from './tree';

export interface MoveToken {
  node: MoveNode;
  text: string;
}

/** A move, a comment or a bracket. */
export type Token = MoveToken | { comment: string } | { bracket: '(' | ')' };

export interface PairRow {
  number: number;
  white?: MoveToken;
  black?: MoveToken;
}

export type Row = PairRow | { aside: Token[]; isVariation: boolean };

function commentTokens(comments: string[]): Token[] {
  const texts = comments.map((comment) =>
    parseComment(comment)
      .text.replace(/\[%[^\]]*\]/g, '')
      .trim(),
  );
  return texts.filter(Boolean).map((comment) => ({ comment }));
}

function variationTokens(first: MoveNode): Token[] {
  const tokens = commentTokens(first.startingComments);
  for (let node: MoveNode | undefined = first; node; node = node.children[0]) {
    const resumes = !('node' in (tokens.at(-1) ?? {}));
    tokens.push(
      { node, text: inLine(node.move, resumes) + glyphs(node.nags) },
      ...commentTokens(node.comments),
    );
    for (const alternative of node === first ? [] : node.parent.children.slice(1)) {
      tokens.push({ bracket: '(' }, ...variationTokens(alternative), { bracket: ')' });
    }
  }
  return tokens;
}

function commentRows(comments: string[]): Row[] {
  const aside = commentTokens(comments);
  return aside.length > 0 ? [{ aside, isVariation: false }] : [];
}

export function scoresheet(root: GameNode): Row[] {
  const rows = commentRows(root.comments);
  for (let node = root.children[0]; node; node = node.children[0]) {
    rows.push(...commentRows(node.startingComments));
    const token = { node, text: node.move.san + glyphs(node.nags) };
    const last = rows.at(-1);
    if (node.move.side === 'black' && last && 'number' in last) {
      last.black = token;
    } else {
      rows.push({ number: node.move.number, [node.move.side]: token });
    }
    rows.push(...commentRows(node.comments));
    for (const alternative of node.parent.children.slice(1)) {
      rows.push({ aside: variationTokens(alternative), isVariation: true });
    }
  }
  return rows;
}
