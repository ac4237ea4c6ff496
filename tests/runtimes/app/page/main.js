import score from 'dependent';
import 'pwsieve/element';
import { attach } from 'pwsieve/form';

attach(document.querySelector('input'), {
  load: () => import('pwsieve').then(({ load }) => load()),
});

import('../probe.js').then(async ({ probe }) => {
  document.querySelector('output').textContent =
    score > 2 ? await probe() : 'zxcvbn is not aliased';
});
