// Chinese, in traditional characters, as written in Taiwan.
import { locale } from '../describe.js';
import texts from '../messages/zh-Hant.json' with { type: 'json' };

export default /* @__PURE__ */ locale('zh-Hant', texts);
