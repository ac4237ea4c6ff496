// Ukrainian.
import { locale } from '../../form/messages.js';
import texts from '../messages/uk.json' with { type: 'json' };

export default /* @__PURE__ */ locale('uk', texts);
