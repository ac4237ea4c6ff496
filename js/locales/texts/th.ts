// Thai, which ends a sentence with a space and no full stop.
import { locale } from '../describe.js';
import texts from '../messages/th.json' with { type: 'json' };

export default /* @__PURE__ */ locale('th', texts);
