/** The form's address. It holds the visitor's choices, so that they outlast a reload and a sign-up. */
export function urlOf(code: string, isStrict: boolean): string {
  const query = [isStrict && 'strict', code !== 'en' && `lang=${code}`].filter(Boolean).join('&');
  return query ? `/?${query}` : '/';
}
