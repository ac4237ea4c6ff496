// Vietnamese.
import { locale } from '../describe.js';
import texts from '../messages/vi.json' with { type: 'json' };

export default /* @__PURE__ */ locale('vi', texts);
