// Dutch. Addresses the user as "je".
import { locale } from '../describe.js';
import texts from '../messages/nl.json' with { type: 'json' };

export default /* @__PURE__ */ locale('nl', texts);
