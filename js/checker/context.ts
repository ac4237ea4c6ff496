// Finds the text in a context, whose items may be dates, lists and a user's whole record.

const MINUTE = 60_000;
const DAY = 86_400_000;

/** A birthday is midnight in UTC if it was parsed from ISO text, and in local time if not. */
function dayOf(date: Date): string {
  const offset = +date % DAY ? date.getTimezoneOffset() * MINUTE : 0;
  return new Date(+date - offset).toJSON().slice(0, 10);
}

/** A form's password and its confirmation would refuse themselves, however strong they are. */
const SECRET = /pass(w|ph|\d|$)|pwd|confirm|repeat/i;

function* partsOf(item: object): Iterable<unknown> {
  const plain =
    'getTimezoneOffset' in item
      ? dayOf(item as Date)
      : (Object(item).toJSON?.() ?? item.valueOf?.() ?? item);
  if (typeof plain !== 'object') return yield plain;
  if (Symbol.iterator in plain) {
    // A set's keys are its values.
    for (const [key, value] of plain.entries()) if (key === value || !SECRET.test(key)) yield value;
    return;
  }
  for (const key of Object.keys(plain)) {
    try {
      if (!SECRET.test(key)) yield plain[key];
    } catch {
      // A getter that throws.
    }
  }
}

/** The strings, numbers and dates among the first `most` values, the least nested first. */
export function textsOf(context: readonly unknown[], most: number): string[] {
  const texts: string[] = [];
  const values = context.slice(0, most);
  let seen: Set<object> | undefined;
  // An array's iterator also visits what is added on the way.
  for (const value of values) {
    const type = typeof value;
    if (type === 'string' || type === 'number' || type === 'bigint') texts.push(`${value}`);
    if (typeof value !== 'object' || !value || ArrayBuffer.isView(value) || seen?.has(value))
      continue;
    seen = (seen ?? new Set()).add(value);
    try {
      for (const part of partsOf(value)) {
        if (values.length >= most) break;
        values.push(part);
      }
    } catch {
      // Junk, such as an invalid date, is no reason to refuse a check.
    }
  }
  return texts.filter(Boolean);
}
