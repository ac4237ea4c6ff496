import { Button, Stack, TextField } from '@mui/material';
import { type SyntheticEvent, useState } from 'react';
import type { Props } from './sign-up.js';
import { usePasswordField } from './use-password-field.js';

export function SignUp({ signUp }: Props) {
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [{ status, message }, field] = usePasswordField(password, { context: [email] });

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (await field.submit()) field.refuse(await signUp({ email, password }));
  }

  return (
    <Stack component="form" spacing={2} onSubmit={submit}>
      <TextField
        label="E-mail"
        type="email"
        value={email}
        onChange={({ target }) => setEmail(target.value)}
      />
      <TextField
        label="Password"
        type="password"
        autoComplete="new-password"
        value={password}
        onChange={({ target }) => setPassword(target.value)}
        onFocus={field.focus}
        onBlur={field.blur}
        error={status === 'refused'}
        helperText={message || ' '}
        slotProps={{ formHelperText: { role: 'status', sx: { minHeight: '5lh' } } }}
      />
      <Button type="submit">Sign up</Button>
    </Stack>
  );
}
