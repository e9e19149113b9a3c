import { ingress, secret, when, type BundleItem } from '@kubeloom/core';
import { api, released } from './api';
import { db, expire, migrate, schema } from './database';
import { password, values } from './inputs';
import { site, web } from './web';

const routes = ingress('web', {
  annotations: values.ingress.annotations,
  rules: values.ingress.hosts.each((host) => ({ host, paths: { '/': web } })),
});

/** The shop on a cluster that has no operator. */
export const development: BundleItem[] = [
  secret('db', { stringData: { password } }),
  [db, schema, migrate, expire],
  api.with(released),
  [site, web.with({ replicas: values.web.replicas })],
  when(values.ingress.enabled, routes),
];
