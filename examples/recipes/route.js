// A sign-up route for Next.js. Hono, Deno, Bun and Cloudflare Workers can call it with a `Request`.
import { load } from 'pwsieve';
import { describe, en } from 'pwsieve/locales';

// If your page has a policy, call `loadPolicy('policy.json')` here instead.
const loading = load();

export async function POST(request) {
  const form = await request.formData().catch(() => new FormData());
  const [email, password] = [form.get('email'), form.get('password')];
  if (typeof email !== 'string' || email.length > 254 || typeof password !== 'string') {
    return Response.json({ message: 'Send an e-mail address and a password.' }, { status: 400 });
  }
  const checker = await loading;
  const explanation = await checker.checkAsync(password, { context: [email] }).catch(console.error);
  // A breach lookup has failed. To go on without it, use the `verdict` of the error.
  if (!explanation) {
    return Response.json(
      { message: 'The password could not be checked. Try again.' },
      { status: 503 },
    );
  }
  if (!explanation.ok) {
    const message = describe(explanation, en);
    return Response.json({ reason: explanation.reason, message }, { status: 422 });
  }

  // Hash the password and create the account here.
  return Response.json({ email }, { status: 201 });
}
