import type { PackRule } from '../pack/pack';

const SECRET_NAME =
  /(PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|[_.-]PASS|(API|ACCESS|SECRET|PRIVATE)[_.-]?KEY|SECRET_KEY_BASE)$/i;
const SWITCH = /^(true|false|yes|no|on|off|0|1)$/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
const REFERENCE = /\$\([^)]+\)/;

export function plainSecret(moreNames: RegExp | undefined): PackRule {
  const isSecretName = (name: string): boolean =>
    SECRET_NAME.test(name) || (moreNames !== undefined && name.search(moreNames) >= 0);
  return {
    summary: 'No variable holds a secret as plain text.',
    fix: "Put it in a Secret and use `secret.key('name')`. Within a longer value, refer to that variable as $(NAME).",
    env({ variable: { name, value = '' }, isLate }) {
      // A late value ends up in the object as plain text all the same, so only its name and literal text count.
      const text = isLate(value) && typeof value !== 'string' ? 'late' : value;
      const password = URL_PASSWORD.exec(text)?.[1];
      if (password && !REFERENCE.test(password)) return { message: `${name} contains a URL with a password in it.` };
      if (!isSecretName(name) || text === '' || SWITCH.test(text) || REFERENCE.test(text)) return 'pass';
      return { message: `${name} is named like a secret, and anyone who can read the workload can read its value.` };
    },
  };
}
