export { en, type Message, type Messages } from '../form/messages.js';
export * from '../form/translations.js';
