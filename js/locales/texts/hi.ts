// Hindi.
import { locale } from '../../form/messages.js';
import texts from '../messages/hi.json' with { type: 'json' };

export default /* @__PURE__ */ locale('hi', texts);
