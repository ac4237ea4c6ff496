export { type AttachOptions, attach } from '../form/attach.js';
export type { Handle } from '../form/bind.js';
export { createField } from '../form/field.js';
export type { ContextItem } from '../form/sources.js';
export type { FieldState, Refusal, Status } from '../form/state.js';
export type { Field, FieldOptions } from '../form/store.js';
export type { Feedback, Message, Messages } from '../locales/describe.js';
