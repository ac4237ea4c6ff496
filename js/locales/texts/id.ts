// Indonesian.
import { locale } from '../describe.js';
import texts from '../messages/id.json' with { type: 'json' };

export default /* @__PURE__ */ locale('id', texts);
