import type { CheckOptions } from 'pwsieve';
import { createField, type Field, type FieldState } from 'pwsieve/form';
import { useEffect, useState, useSyncExternalStore } from 'react';

const load = () => import('pwsieve').then(({ load }) => load());
const messages = { 'use-manager': '' }; // so that each fits in five lines

export function usePasswordField(password: string, options?: CheckOptions): [FieldState, Field] {
  const [field] = useState(() => createField({ load, messages }));
  useEffect(() => field.input(password, options));
  return [useSyncExternalStore(field.subscribe, field.getState, field.getState), field];
}
