/**
 * Passes each value that a script gives the property through `filter`, until the returned function
 * is called. React has an accessor of its own on the field, which stays in use.
 */
export function intercept(
  input: HTMLInputElement,
  name: 'value' | 'type',
  filter: (value: string) => string,
): () => void {
  const own = Object.getOwnPropertyDescriptor(input, name);
  const native = Object.getPrototypeOf(input.ownerDocument.createElement('input'));
  const inner = own ?? Object.getOwnPropertyDescriptor(native, name);
  const set = (value: string): void => inner?.set?.call(input, filter(value));
  Object.defineProperty(input, name, { ...inner, enumerable: false, set });
  return () => {
    filter = (value) => value; // another accessor may be around this one by now
    if (Object.getOwnPropertyDescriptor(input, name)?.set !== set) return;
    if (own) Object.defineProperty(input, name, own);
    else Reflect.deleteProperty(input, name);
  };
}
