/**
 * The folding that a filter's header calls NFKC-lower: the form in which builder and checker
 * compare text. A final sigma becomes a plain one, or a word would fold differently inside a longer
 * password. Lower case can compose further than upper case did, hence the second NFKC.
 */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replaceAll('ς', 'σ').normalize('NFKC');
}
