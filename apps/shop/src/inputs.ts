import { input } from '@kubeloom/core';

export const release = input('release', { default: 'local', description: 'What /api/about answers' });

export const host = input('host', { default: 'shop.acme.example', description: "The storefront's public DNS name" });

export const password = input('password', {
  default: 'trial-only',
  sensitive: true,
  description: "The database's password. It takes effect when the disk is new",
});
