const warned = new Set<string>();

/** Says once that something which the app gave or took does nothing here. */
export function warnOfNoEffect(subject: string): void {
  if (warned.has(subject)) return;
  warned.add(subject);
  console.warn(`pwsieve/zxcvbn-ts: ${subject} has no effect. See pwsieve's docs/from-zxcvbn.md.`);
}
