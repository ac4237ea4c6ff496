// Where a field is, across shadow trees.

export const rootOf = (node: Node) => node.getRootNode() as Element & Partial<ShadowRoot>;

/** By the type of node, as a document has a `host` too if a form has that name. */
export function hostOf(node: Node): Element | undefined {
  const root = rootOf(node);
  return root.nodeType === root.DOCUMENT_FRAGMENT_NODE ? root.host : undefined;
}

/** The node's own tree first, and then each tree around it. */
export function rootsOf(node: Node): ParentNode[] {
  const host = hostOf(node);
  return [rootOf(node), ...(host ? rootsOf(host) : [])];
}

/** Also while the window is in the background, unlike `:focus`. */
export const hasFocus = (input: Element): boolean => rootOf(input).activeElement === input;

/** The field's form or, for a field inside a custom element, that element's. */
export function formOf(element: Element): HTMLFormElement | null {
  const host = hostOf(element);
  const id = element.getAttribute('form');
  return (
    (element as HTMLInputElement).form ??
    (id ? rootOf(element).getElementById?.(id) : element)?.closest('form') ??
    (host ? formOf(host) : null)
  );
}
