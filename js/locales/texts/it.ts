// Italian. Addresses the user as "tu".
import { locale } from '../../form/messages.js';
import texts from '../messages/it.json' with { type: 'json' };

export default /* @__PURE__ */ locale('it', texts);
