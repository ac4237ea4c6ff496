// Greek.
import { locale } from '../describe.js';
import texts from '../messages/el.json' with { type: 'json' };

export default /* @__PURE__ */ locale('el', texts);
