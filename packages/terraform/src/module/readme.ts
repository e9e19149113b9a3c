import { isRequired } from '@kubeloom/core/internal';
import { KUBECTL_PROVIDER } from '../plan/providers';
import { printBlock } from '../syntax/print';
import { interpolate } from '../syntax/template';
import type { Variable } from './variables';

interface Summary {
  readonly name: string;
  readonly calledAs: string | false;
  readonly variables: readonly Variable[];
  /** The keys of the `services` output. */
  readonly services: readonly string[];
  /** The module's other files. */
  readonly files: readonly string[];
  readonly usesKubectl: boolean;
}

/** Text that Markdown shows as it is, also in a table. */
const plain = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&~$#!]/g, '\\$&');

function variableRow(variable: Variable): string {
  const { name, description, sensitive, constraints, default: value } = variable;
  const absent = isRequired(variable) ? 'Required' : 'Not set';
  const shown = value === undefined ? absent : sensitive ? 'Not shown' : plain(JSON.stringify(value));
  const demands = constraints.filter(({ isOfShape }) => !isOfShape).map(({ message }) => message);
  const notes = [description?.replace(/(?<![.!?\s])\s*$/, '.'), ...demands];
  const type = (variable.type === 'boolean' ? 'bool' : variable.type) + (sensitive ? ', sensitive' : '');
  return `| \`${name}\` | ${type} | ${shown} | ${plain(notes.filter(Boolean).join(' '))} |`;
}

const PROVIDER = `provider "kubernetes" {
  config_path    = "~/.kube/config"
  config_context = "my-cluster"
}
`;

function usage(calledAs: string, variables: readonly Variable[]): string {
  const required = variables.filter(isRequired);
  const values = Object.fromEntries(required.map(({ path: [name] }) => [name, interpolate(`var.${name}`)]));
  const call = { header: `module "${calledAs}"`, attributes: { source: `./${calledAs}` }, closing: values };
  const declared = Object.keys(values).map((name) => {
    const isSensitive = variables.some(({ path, sensitive }) => sensitive && path[0] === name);
    return printBlock({ header: `variable "${name}"`, attributes: isSensitive ? { sensitive: true } : {} });
  });
  const blocks = [PROVIDER, ...declared, printBlock(call)].join('\n');
  return `Call it from a root module, with the path of this folder as \`source\`:\n\n\`\`\`hcl\n${blocks}\`\`\``;
}

const KUBECTL_NOTE = `The root module must also name and configure the \`kubectl\` provider. Without the \`provider\` block, it uses the current context of \`~/.kube/config\`.

\`\`\`hcl
terraform {
  required_providers {
    kubectl = { source = "${KUBECTL_PROVIDER.source}" }
  }
}

provider "kubectl" {
  config_path    = "~/.kube/config"
  config_context = "my-cluster"
}
\`\`\``;

const ROOT_KUBECTL_NOTE =
  'Be sure to configure the `kubectl` provider too. Without a `provider "kubectl"` block, it uses the current context of `~/.kube/config`.';

const SAMPLES = {
  'moved.tf.example': 'To take over the resources of a cdktf stack',
  'imports.tf.example': 'To import the objects that are already in the cluster',
};

export function readme({ name, calledAs, variables, services, files, usesKubectl }: Summary): string {
  const table = ['| Name | Type | Default | Description |', '| --- | --- | --- | --- |', ...variables.map(variableRow)];
  const sections = [
    `# ${plain(name)}`,
    'A Terraform module, written by kubeloom. To change it, edit the model and render it again.',
    calledAs === false
      ? 'It is a root module. Add a backend and the providers in `versions.tf`, in a file of your own or through Terragrunt.'
      : usage(calledAs, variables),
    ...(usesKubectl ? [calledAs === false ? ROOT_KUBECTL_NOTE : KUBECTL_NOTE] : []),
    ...Object.entries(SAMPLES).flatMap(([file, purpose]) =>
      files.includes(file) ? `${purpose}, copy \`${file}\` into the root module.` : [],
    ),
    ...(variables.length > 0 ? ['## Variables', table.join('\n')] : []),
    '## Outputs',
    `\`services\` has the \`name\`, \`namespace\`, \`host\` and \`ports\` of each Service${
      services.length > 0 ? `: ${services.map(plain).join(', ')}` : '. This module has none'
    }.`,
  ];
  return `${sections.join('\n\n')}\n`;
}
