// The form's own labels, which are model-written. The password field follows the form's `lang`.
import LABELS from './labels.json' with { type: 'json' };
import { $, isStrict } from './page.js';
import { urlOf } from './url.js';

type Labels = (typeof LABELS)['en'];

const select = $<HTMLSelectElement>('language');

export function offerLanguages(onChange: () => void): void {
  for (const [code, { endonym }] of Object.entries(LABELS)) {
    if (code !== 'en') select.add(Object.assign(new Option(endonym, code), { lang: code }));
  }

  function translate(): void {
    const code = select.value as keyof typeof LABELS;
    const labels = LABELS[code];
    Object.assign($('form'), { lang: code, dir: labels.dir });
    for (const element of document.querySelectorAll<HTMLElement>('[data-label]')) {
      element.textContent = labels[element.dataset.label as keyof Labels];
    }
    select.setAttribute('aria-label', labels.language);
    history.replaceState(null, '', urlOf(code, isStrict));
    $<HTMLAnchorElement>('policy').href = urlOf(code, !isStrict);
    onChange();
  }

  const asked = `${new URLSearchParams(location.search).get('lang')}`;
  if (Object.hasOwn(LABELS, asked)) select.value = asked;
  translate();
  select.addEventListener('change', translate);
  addEventListener('pageshow', translate); // Back may have restored the choice
}
