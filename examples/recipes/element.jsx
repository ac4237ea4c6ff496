// <pwsieve-field> in React, where the input may be controlled or uncontrolled. In React 19,
// `policy`, `load` and `messages` are props. The import declares the tag for TypeScript, and does
// nothing on a server. In Next.js, use a client component.
import 'pwsieve/element';
import { useId, useState } from 'react';

export function PasswordField() {
  const id = useId();
  const [password, setPassword] = useState('');

  return (
    <pwsieve-field>
      <label htmlFor={id}>Password</label>
      <input
        id={id}
        name="password"
        type="password"
        autoComplete="new-password"
        required
        value={password}
        onChange={(event) => setPassword(event.target.value)}
      />
    </pwsieve-field>
  );
}
