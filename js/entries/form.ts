export { type AttachOptions, attach, type CheckingHandle, type Handle } from '../form/attach.js';
export type { ContextItem } from '../form/fields.js';
export type { Feedback, Message, Messages } from '../form/messages.js';
