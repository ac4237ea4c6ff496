import { APPS, PAGES, testIn } from '../browser/suite.js';

testIn('WebKit', { ...PAGES, ...APPS });
