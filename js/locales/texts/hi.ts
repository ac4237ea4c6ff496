// Hindi.
import { locale } from '../describe.js';
import texts from '../messages/hi.json' with { type: 'json' };

export default /* @__PURE__ */ locale('hi', texts);
