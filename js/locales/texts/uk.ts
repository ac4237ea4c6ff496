// Ukrainian.
import { locale } from '../describe.js';
import texts from '../messages/uk.json' with { type: 'json' };

export default /* @__PURE__ */ locale('uk', texts);
