// Turkish.
import { locale } from '../../form/messages.js';
import texts from '../messages/tr.json' with { type: 'json' };

export default /* @__PURE__ */ locale('tr', texts);
