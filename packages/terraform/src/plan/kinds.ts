import type { Subject } from '@kubeloom/core/adapter';

/** For what the providers themselves do by kind. Facts about Kubernetes come from `subject.info`. */
export function isKind({ info }: Pick<Subject, 'info'>, ...kinds: string[]): boolean {
  return info.builtIn && kinds.includes(info.kind);
}

export const isOfGatewayApi = ({ info }: Subject): boolean => info.group === 'gateway.networking.k8s.io';
