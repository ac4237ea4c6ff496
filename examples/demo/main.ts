// What the demo adds around the password field. The field itself is the tag in index.html.
import type { Explanation } from 'pwsieve';
import { describeTime } from 'pwsieve/locales';
import LABELS from './labels.json' with { type: 'json' };
import { offerLanguages } from './language.js';
import { showMeasurements } from './measurements.js';
import { $, field, isStrict, password } from './page.js';

let explanation: Explanation | null = null;

/** "36 years" beside a password that is refused for its length would read as praise. */
function showTime(): void {
  $('crack').textContent =
    !explanation || explanation.reason === 'too-short' || explanation.reason === 'too-long'
      ? '–'
      : describeTime(explanation.attack.seconds.slowHash, $('form').lang);
}

offerLanguages(showTime);

field.addEventListener('pwsieve:verdict', ({ detail }) => {
  explanation = detail as Explanation | null;
  showTime();
  showMeasurements(explanation);
});

for (const sample of document.querySelectorAll('.samples button')) {
  sample.addEventListener('click', () => {
    password.value = sample.textContent;
    const show = field.shadowRoot?.querySelector<HTMLElement>('[part~=show]');
    if (password.type === 'password') show?.click();
  });
}

if (isStrict) {
  $('form').setAttribute('action', '/signup?strict');
  $('policy').textContent = LABELS.en.allow;
}
