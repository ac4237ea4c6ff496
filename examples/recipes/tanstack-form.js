// `passwordSchema` is a Standard Schema, which TanStack Form and others take as a validator. If the
// checker has breach lookups, use `onSubmitAsync` in place of `onChange`: a lookup at each key
// would let its host work out the password.
import { FieldApi, FormApi } from '@tanstack/form-core';
import { load } from 'pwsieve';
import { passwordSchema } from 'pwsieve/schema';

export const form = new FormApi({ defaultValues: { email: '', password: '' } });
const schema = passwordSchema(await load(), { context: () => [form.state.values.email] });
export const password = new FieldApi({ form, name: 'password', validators: { onChange: schema } });

form.mount();
password.mount();
