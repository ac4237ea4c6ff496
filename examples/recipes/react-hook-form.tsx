import { useForm } from 'react-hook-form';
import type { Account, Props } from './sign-up.js';
import { usePasswordField } from './use-password-field.js';

export function SignUp({ signUp }: Props) {
  const { register, watch, handleSubmit, formState } = useForm<Account>();
  const [{ status, message }, field] = usePasswordField(watch('password', ''), {
    context: [watch('email')],
  });

  async function submit(account: Account) {
    if (await field.submit()) field.refuse(await signUp(account));
  }

  // The second handler runs if another field is invalid, so that both errors show.
  return (
    <form noValidate onSubmit={handleSubmit(submit, field.submit)}>
      <label>
        E-mail <input type="email" {...register('email', { required: 'Enter your address.' })} />
      </label>
      <p role="alert">{formState.errors.email?.message}</p>
      <label>
        Password
        <input
          type="password"
          autoComplete="new-password"
          aria-describedby="advice"
          aria-invalid={status === 'refused'}
          onFocus={field.focus}
          {...register('password', { onBlur: field.blur })}
        />
      </label>
      <p id="advice" role="status" style={{ minHeight: '5lh' }}>
        {message}
      </p>
      <button type="submit">Sign up</button>
    </form>
  );
}
