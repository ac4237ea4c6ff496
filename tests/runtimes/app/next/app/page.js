'use client';

import { useEffect, useState } from 'react';
import { probe } from '../../probe.js';
// The test writes these two, from examples/recipes.
import { PasswordField as Finished } from './finished-field.js';
import { PasswordField } from './password-field.js';

export default function Page() {
  const [answers, setAnswers] = useState('');
  useEffect(() => {
    probe().then(setAnswers);
  }, []);
  return (
    <form>
      <PasswordField />
      <input name="email" />
      <Finished />
      <output>{answers}</output>
    </form>
  );
}
