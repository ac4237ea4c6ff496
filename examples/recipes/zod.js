// For Zod 4.0 and later. Parse with `parseAsync` or `safeParseAsync`, which reject if a breach
// lookup fails.
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';
import { z } from 'zod';

const checker = await load();
const explanations = new WeakMap();

async function passes(form) {
  explanations.set(form, await checker.checkAsync(form.password, { context: [form.email] }));
  return explanations.get(form).ok;
}

// Without `when`, Zod skips the check while another field is missing. `superRefine` would be
// simpler, but has no `when` before Zod 4.4.
export const signUp = z.object({ email: z.email(), password: z.string() }).refine(passes, {
  path: ['password'],
  error: ({ input }) => describe(explanations.get(input), en),
  when: ({ value }) => typeof value?.password === 'string',
});
