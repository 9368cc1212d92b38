/**
 * Keeps the page live under the browser's Translate, which swaps each text node for a <font> of its
 * own, so that Svelte would go on updating a node that is no longer shown. The node is put back,
 * empty, beside its translation; when Svelte changes or removes it, the translation goes.
 */
const translations = new WeakMap<Node, ChildNode>();
const originals = new WeakMap<Node, { node: Text; text: string }[]>();

const isFont = (node: Node | null): node is ChildNode => node?.nodeName === 'FONT';

/** Show the page's own text again, for Translate to take up afresh. */
function discard(font: ChildNode | undefined): void {
  if (!font) return;
  for (const { node, text } of originals.get(font) ?? []) {
    translations.delete(node);
    node.data ||= text;
  }
  originals.delete(font);
  font.remove();
}

function putBack(node: Text, font: ChildNode): void {
  const earlier = originals.get(font) ?? [];
  originals.set(font, [...earlier, { node, text: node.data }]);
  translations.set(node, font);
  node.data = '';
  (earlier.at(-1)?.node ?? font).after(node);
}

function follow(records: MutationRecord[], observer: MutationObserver): void {
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
    if (type === 'characterData') {
      const font = translations.get(target);
      const changed = font && originals.get(font)?.find(({ node }) => node === target);
      if (changed) changed.text = '';
      discard(font);
    }
    const font = [...addedNodes, previousSibling, nextSibling].find(
      (each) => isFont(each) && added.has(each),
    ) as ChildNode | undefined;
    for (const node of removedNodes) {
      if (translations.has(node)) discard(translations.get(node));
      else if (font && node instanceof Text && !node.isConnected) putBack(node, font);
      else if (originals.has(node) && !node.isConnected) {
        // "Show original" has put a copy of the text, or the node itself, in the translation's place.
        for (const copy of addedNodes) if (!translations.has(copy)) (copy as ChildNode).remove();
        discard(node as ChildNode);
      }
    }
  }
  observer.takeRecords();
}

export function surviveTranslate(root: Node): void {
  new MutationObserver(follow).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
