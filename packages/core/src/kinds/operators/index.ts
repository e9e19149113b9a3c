// One line for each operator. Every export is a list of `KindInfo`, which the catalog takes in.
export { argoRollouts } from './argo-rollouts';
export { certManager } from './cert-manager';
export { cloudNativePg } from './cloudnative-pg';
export { externalSecrets } from './external-secrets';
export { gatewayApi } from './gateway-api';
export { keda } from './keda';
export { knative } from './knative';
export { prometheus } from './prometheus';
export { sealedSecrets } from './sealed-secrets';
