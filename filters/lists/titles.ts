// What the titles of a table's columns say that they hold. Titles are folded and trimmed.

/** In order of preference. */
export const PASSWORD_TITLES = [
  'password',
  'passwords',
  'login_password',
  'passwd',
  'pass',
  'pwd',
  'value',
  'word',
];

export const COUNT_TITLES = ['count', 'counts', 'occurrence', 'occurrences', 'frequency', 'freq'];

/** Titles that leave little doubt of counts, once the cells prove to be numbers. */
export const COUNT_HINT =
  /(?:^|[^a-z])(?:counts?|cnt|occurr?[ae]nces?|freq[a-z]*|times|hits|uses|users|accounts|prevalence|total|value)(?![a-z])|[a-z]count$|^(?:n|seen|timesseen)$/;

/** Titles of numbers that are no counts. */
export const MEASURE_HINT = /(?:^|[^a-z])(?:id|len|length|year|score|strength|entropy)(?![a-z])/;

/** Words in the titles of exports and lists. They tell a row of titles from a row of data. */
const USUAL_WORD =
  /(?:^|[ _-])(?:(?:user ?)?name|title|(?:match)?ur[il]|(?:web)?site|user|login|e?mail|account|secret|pass(?:word|wd)?|pwd|word|value|count|rank|id|folder|group(?:ing)?|type|tag|note|comment|extra|field|t?otp(?:auth)?|fav(?:ou?rite)?)s?(?:$|[ _-])/;

export const isUsualTitle = (title = ''): boolean =>
  PASSWORD_TITLES.includes(title) || (/^[a-z _-]+$/.test(title) && USUAL_WORD.test(title));

/** Whether a line, in any delimiter, has several titles and one of them for passwords. */
export function isRowOfTitles(line: string): boolean {
  const titles = line.split(/[\t;,|]/).map((cell) => cell.replaceAll('"', '').toLowerCase());
  const namesPasswords = titles.some((title) => PASSWORD_TITLES.includes(title.trim()));
  return titles.length > 1 && namesPasswords && titles.every(mayBeTitle);
}

/** A number, an address or a URL is data, so a row that has one is not the titles. */
export const mayBeTitle = (cell: string): boolean => !/^\d+$|.@.|:\/\//.test(cell);
