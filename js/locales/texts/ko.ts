// Korean.
import { locale } from '../describe.js';
import texts from '../messages/ko.json' with { type: 'json' };

export default /* @__PURE__ */ locale('ko', texts);
