'use client';

import { useEffect, useState } from 'react';
import { probe } from '../../probe.js';
import { PasswordField } from './password-field.js'; // the test writes it, from docs/forms.md

export default function Page() {
  const [answers, setAnswers] = useState('');
  useEffect(() => {
    probe().then(setAnswers);
  }, []);
  return (
    <form>
      <PasswordField />
      <output>{answers}</output>
    </form>
  );
}
