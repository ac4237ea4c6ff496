// Spanish. Addresses the user as "tú".
import { locale } from '../describe.js';
import texts from '../messages/es.json' with { type: 'json' };

export default /* @__PURE__ */ locale('es', texts);
