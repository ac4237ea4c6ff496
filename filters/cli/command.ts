// A command is a table of flags, from which come its parser, its types and its help.
import { parseArgs } from 'node:util';
import { aligned, print } from './output.js';

/** Takes the arguments after the command's name, and gives the exit status. */
export type Command = (args: string[]) => Promise<number>;

interface Flag {
  help: string;
  short?: string;
  /** What the help calls the flag's value, and how to read it. A switch has none. */
  value?: readonly [name: string, read: (text: string, flag: string) => unknown];
  multiple?: true;
}

export type Flags = Record<string, Flag>;

type Value<F extends Flag> = F extends { value: readonly [string, (...args: never[]) => infer T] }
  ? F extends { multiple: true }
    ? T[]
    : T
  : boolean;

export type Values<F extends Flags> = { [Name in keyof F]?: Value<F[Name]> };

interface Definition<F extends Flags> {
  name: string;
  usage: string;
  about: string;
  flags: F;
  run(values: Values<F>, operands: string[]): Promise<number>;
}

function helpText({ name, usage, about, flags }: Definition<Flags>): string {
  const rows = Object.entries(flags).map(([long, { short, value, help }]) => [
    `  ${short ? `-${short},` : '   '} --${long} ${value?.[0] ?? ''}`,
    help,
  ]);
  return `Usage: pwsieve ${name} ${usage}\n\n${about}\n\nOptions:\n${aligned(rows)}`;
}

/** Not Node's strict mode, whose messages repeat arguments: one might be a password. */
function parse(name: string, flags: Flags, args: string[]) {
  const options = Object.fromEntries(
    Object.entries(flags).map(([long, { short, value }]) => [
      long,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const long = `--${token.name}`;
    const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
    if (!flag) {
      const which = /^--[a-z-]+$/.test(token.rawName) ? long : `in argument ${token.index + 2}`;
      throw new Error(`unknown option ${which} (see pwsieve ${name} --help)`);
    }
    if (!flag.value) {
      if (token.value !== undefined) throw new Error(`${long} takes no value`);
      values[token.name] = true;
      continue;
    }
    if (!token.value || (!token.inlineValue && token.value.startsWith('--'))) {
      throw new Error(`${long} needs a value`);
    }
    const value = flag.value[1](token.value, long);
    values[token.name] = flag.multiple ? [values[token.name] ?? [], value].flat() : value;
  }
  return { values, positionals };
}

export function command<const F extends Flags>(definition: Definition<F>): Command {
  const flags = { ...definition.flags, help: { short: 'h', help: 'Show this help' } };
  return async (args) => {
    const { values, positionals } = parse(definition.name, flags, args);
    if (!values.help) return definition.run(values as Values<F>, positionals);
    await print(helpText({ ...definition, flags }));
    return 0;
  };
}
