// Arabic. Each text starts with a letter of its script, which gives `dir="auto"` the direction.
import { locale } from '../describe.js';
import texts from '../messages/ar.json' with { type: 'json' };

export default /* @__PURE__ */ locale('ar', texts);
