// Turkish.
import { locale } from '../describe.js';
import texts from '../messages/tr.json' with { type: 'json' };

export default /* @__PURE__ */ locale('tr', texts);
