export { type StrengthenOptions, strengthen } from '../suggest/strengthen.js';
export { type SuggestOptions, suggest } from '../suggest/suggest.js';
