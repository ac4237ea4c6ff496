const warned = new Set<string>();

export function warnOnce(message: string): void {
  if (warned.has(message)) return;
  warned.add(message);
  console.warn(`pwsieve/zxcvbn-ts: ${message}. See pwsieve's docs/from-zxcvbn.md.`);
}
