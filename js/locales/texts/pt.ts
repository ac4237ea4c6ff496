// Portuguese, as written in Brazil.
import { locale } from '../describe.js';
import texts from '../messages/pt.json' with { type: 'json' };

export default /* @__PURE__ */ locale('pt', texts);
