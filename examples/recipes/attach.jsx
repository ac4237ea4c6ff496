// `attach` in React, where the input may be controlled or uncontrolled.
import { attach } from 'pwsieve/form';
import { useEffect, useId, useRef } from 'react';

const load = () => import('pwsieve').then(({ load }) => load());

export function PasswordField() {
  const id = useId();
  const input = useRef(null);
  const status = useRef(null);

  useEffect(() => {
    const handle = attach(input.current, { load, status: status.current });
    return () => handle.detach();
  }, []);

  return (
    <>
      <label htmlFor={id}>Password</label>
      <input
        id={id}
        ref={input}
        name="password"
        type="password"
        autoComplete="new-password"
        required
      />
      <p ref={status} />
    </>
  );
}
