// A game as a tree of positions. Nodes are plain objects; state/game.ts tells Vue when they change.
import { INITIAL_FEN } from 'chessops/fen';
import type { PositionInput } from '@/api/types';
import { PASS, play, type PlayedMove, type Situation, tidyFen } from './rules';

export interface GameNode extends Situation {
  parent?: GameNode;
  /** The main continuation first. */
  children: MoveNode[];
  /** As in the PGN, commands such as [%clk] included. */
  comments: string[];
  startingComments: string[];
  nags: number[];
}

export interface MoveNode extends GameNode {
  parent: GameNode;
  move: PlayedMove;
}

export interface Game {
  tags: Map<string, string>;
  root: GameNode;
}

function leaf(situation: Situation): GameNode {
  return { ...situation, children: [], comments: [], startingComments: [], nags: [] };
}

/** Throws unless the FEN is a legal position. */
export function newGame(fen = INITIAL_FEN, tags = new Map<string, string>()): Game {
  return { tags, root: leaf({ fen: tidyFen(fen) }) };
}

export function isMoveNode(node: GameNode): node is MoveNode {
  return node.parent !== undefined;
}

/** Adds a new last variation, even if the move is there already. Undefined if it is not legal. */
export function appendMove(parent: GameNode, text: string): MoveNode | undefined {
  const step = play(parent.fen, text);
  const node = step && { ...leaf(step), move: step.move, parent };
  if (node) {
    parent.children.push(node);
  }
  return node;
}

/** Follows the moves, adding those that are new, until one is not legal. Returns where that ends. */
export function followMoves(start: GameNode, moves: readonly string[]): GameNode {
  let node = start;
  for (const text of moves) {
    const uci = play(node.fen, text)?.move.uci;
    const next = node.children.find((child) => child.move.uci === uci) ?? appendMove(node, text);
    if (!next) {
      break;
    }
    node = next;
  }
  return node;
}

/** The moves from the root to the node. */
export function pathTo(node: GameNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let at = node; isMoveNode(at); at = at.parent) {
    path.push(at);
  }
  return path.reverse();
}

export function endOfLine(node: GameNode): GameNode {
  let at = node;
  while (at.children[0]) {
    at = at.children[0];
  }
  return at;
}

export function mainLine(game: Game): MoveNode[] {
  return pathTo(endOfLine(game.root));
}

/** The position after that many plies of the main line, or else its last. */
export function nodeAtPly(game: Game, ply: number): GameNode {
  return mainLine(game).slice(0, ply).at(-1) ?? game.root;
}

export function isMainLine(node: GameNode): boolean {
  return pathTo(node).every((at) => at.parent.children[0] === at);
}

export function makeMainLine(node: GameNode): void {
  for (const at of pathTo(node)) {
    at.parent.children = [at, ...at.parent.children.filter((sibling) => sibling !== at)];
  }
}

/** Takes out the move and all that follows it. The result puts them back. */
export function removeMove(node: MoveNode): () => void {
  const index = node.parent.children.indexOf(node);
  node.parent.children.splice(index, 1);
  return () => void node.parent.children.splice(index, 0, node);
}

/** The node as the server wants it: with the moves that show repetitions, back to the last pass. */
export function positionInput(node: GameNode): PositionInput {
  const moves: string[] = [];
  let at = node;
  for (; isMoveNode(at) && at.move.uci !== PASS; at = at.parent) {
    moves.push(at.move.uci);
  }
  return { fen: at.fen, moves: moves.reverse() };
}
