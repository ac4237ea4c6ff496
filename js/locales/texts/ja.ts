// Japanese.
import { locale } from '../describe.js';
import texts from '../messages/ja.json' with { type: 'json' };

export default /* @__PURE__ */ locale('ja', texts);
