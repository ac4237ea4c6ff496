// German. Addresses the user as "Sie".
import { locale } from '../describe.js';
import texts from '../messages/de.json' with { type: 'json' };

export default /* @__PURE__ */ locale('de', texts);
