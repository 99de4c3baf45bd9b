// Markdown from a model is untrusted. It becomes a tree of a few harmless tags with no attributes,
// from which Vue makes elements, so no string is ever set as HTML. Loaded with the first question.
import DOMPurify from 'dompurify';
import MarkdownIt from 'markdown-it';

export type RichText = string | { tag: string; children: RichText[] };

const ALLOWED_TAGS = ['p', 'br', 'strong', 'em', 'code', 'ul', 'ol', 'li'];
const markdown = new MarkdownIt({ html: false }).disable([
  'image',
  'link',
  'autolink',
  'reference',
]);

function toRichText(node: Node): RichText {
  return node instanceof Element
    ? { tag: node.localName, children: [...node.childNodes].map(toRichText) }
    : (node.textContent ?? '');
}

export function parseMarkdown(text: string): RichText[] {
  // "12. Nf3" begins a line of moves, not a numbered list.
  const source = text.replace(/^(\d+)\.(?= (O-O|[NBRQK]?[a-h1-8]?x?[a-h][1-8]))/gm, '$1\\.');
  const fragment = DOMPurify.sanitize(markdown.render(source), {
    ALLOWED_TAGS,
    ALLOWED_ATTR: [],
    RETURN_DOM_FRAGMENT: true,
  });
  return [...(fragment?.childNodes ?? [])].map(toRichText);
}
