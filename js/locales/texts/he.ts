// Hebrew, in forms that show no gender. Each text starts with a letter of its script.
import { locale } from '../describe.js';
import texts from '../messages/he.json' with { type: 'json' };

export default /* @__PURE__ */ locale('he', texts);
