// Chinese, in simplified characters.
import { locale } from '../describe.js';
import texts from '../messages/zh.json' with { type: 'json' };

export default /* @__PURE__ */ locale('zh', texts);
