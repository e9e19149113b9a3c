// Says where `npm start` has put the example apps' output, and how to apply it.
import { existsSync } from 'node:fs';

const charts = ['platform', 'shop'].map((chart) => `apps/shop-cdk8s/dist/${chart}.k8s.yaml`);
const stacks = ['platform', 'shop'].map((stack) => `apps/shop-cdktf/cdktf.out/stacks/${stack}`);
const configurations = stacks.map((stack) => `${stack}/cdk.tf.json`);

const missing = [...charts, ...configurations].filter((file) => !existsSync(file));
if (missing.length > 0) {
  console.error(`The synth did not write ${missing.join(', ')}. Run npm start from the repository's root.`);
  process.exit(1);
}

const indented = (lines) => lines.map((line) => `  ${line}`).join('\n');
const namespace = `shop-${process.env.SHOP_STAGE ?? 'dev'}`;

console.log(`
The shop is synthesised on both toolchains. Apply one of the two, the platform first, to the cluster of your current
kubectl context. It needs a default StorageClass.

cdk8s wrote
${indented(charts)}
Apply them with
${indented(charts.map((chart) => `kubectl apply -f ${chart}`))}

cdktf wrote
${indented(configurations)}
Apply them with OpenTofu, or with terraform in place of tofu. Add -var kubeconfig=FILE if it is not ~/.kube/config.
${indented(stacks.map((stack) => `tofu -chdir=${stack} init && tofu -chdir=${stack} apply`))}

Then open http://localhost:8080 through
  kubectl --namespace ${namespace} port-forward service/web 8080:80`);
