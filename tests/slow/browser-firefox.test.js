import { APPS, PAGES, testIn } from '../browser/suite.js';

testIn('Firefox', { ...PAGES, ...APPS });
