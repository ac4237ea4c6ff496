export { type AttachOptions, attach, type ContextItem, type Handle } from '../form/attach.js';
export type { Message, Messages } from '../form/messages.js';
