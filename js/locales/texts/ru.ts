// Russian.
import { locale } from '../describe.js';
import texts from '../messages/ru.json' with { type: 'json' };

export default /* @__PURE__ */ locale('ru', texts);
