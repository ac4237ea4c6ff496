export { type PasswordSchema, passwordSchema, type SchemaOptions } from '../form/schema.js';
