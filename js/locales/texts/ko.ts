// Korean.
import { locale } from '../../form/messages.js';
import texts from '../messages/ko.json' with { type: 'json' };

export default /* @__PURE__ */ locale('ko', texts);
