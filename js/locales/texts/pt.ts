// Portuguese, as written in Brazil.
import { locale } from '../../form/messages.js';
import texts from '../messages/pt.json' with { type: 'json' };

export default /* @__PURE__ */ locale('pt', texts);
