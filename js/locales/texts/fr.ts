// French. Addresses the user as "vous".
import { locale } from '../describe.js';
import texts from '../messages/fr.json' with { type: 'json' };

export default /* @__PURE__ */ locale('fr', texts);
