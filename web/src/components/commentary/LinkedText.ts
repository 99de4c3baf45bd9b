import { type FunctionalComponent, h, type VNodeChild } from 'vue';
import type { RichText } from '@/words/markdown';
import { linkMoves } from '@/words/mentions';
import type { Scene } from '@/words/scene';
import MoveLink from './MoveLink.vue';

interface Props {
  content: RichText[];
  lines: Scene[];
  owner: symbol;
}

/** Text in which every move of the lines is a link to the board. */
export const LinkedText: FunctionalComponent<Props> = ({ content, lines, owner }) => {
  function render(node: RichText): VNodeChild {
    if (typeof node !== 'string') {
      return h(node.tag, node.children.map(render));
    }
    return linkMoves(node, lines).map(({ text, scene }) =>
      scene ? h(MoveLink, { scene, owner }, () => text) : text,
    );
  }
  return content.map(render);
};
