// Polish, in forms that show no gender.
import { locale } from '../describe.js';
import texts from '../messages/pl.json' with { type: 'json' };

export default /* @__PURE__ */ locale('pl', texts);
