import { input, inputs } from '@kubeloom/core';

export const release = input('release', { default: 'local', description: 'What /api/about answers' });

export const host = input('host', { default: 'shop.acme.example', description: "The storefront's public DNS name" });

export const password = input('password', {
  default: 'trial-only',
  sensitive: true,
  description: "The database's password. It takes effect when the disk is new",
});

export const values = inputs({
  web: {
    replicas: input({ default: 2, min: 2, description: "How many of the storefront's pods run" }),
  },
  ingress: {
    enabled: input({ default: false, description: 'Whether an Ingress leads to the storefront' }),
    hosts: input({ type: 'list', of: 'string', default: ['dev.shop.acme.example'], description: 'Its DNS names' }),
    annotations: input({ type: 'map', default: {}, description: 'Settings for the ingress controller' }),
  },
});
