// Italian. Addresses the user as "tu".
import { locale } from '../describe.js';
import texts from '../messages/it.json' with { type: 'json' };

export default /* @__PURE__ */ locale('it', texts);
