export { en as default } from '../describe.js';
