// Says where `npm start` has put the example apps' output, and how to apply it.
const stage = process.env.SHOP_STAGE ?? 'dev';
const both = (command) => ['platform', 'shop'].map(command).join('\n  ');
const tofu = (folder) => `tofu -chdir=${folder} init && tofu -chdir=${folder} apply`;

const needs =
  stage === 'prod'
    ? 'a default StorageClass and the operators that apps/shop/README.md lists'
    : 'a default StorageClass. For the stage that uses operators, see apps/shop/README.md';

console.log(`
The shop's ${stage} stage is rendered in five ways. Apply one of them to the cluster of your current kubectl context.
The cluster needs ${needs}.

As a GitOps folder:
  kubectl apply -k apps/shop-cli/dist/gitops/acme
  kubectl apply -k apps/shop-cli/dist/gitops/shop

As a Terraform module, which apps/shop-cli/main.tf calls:
  ${tofu('apps/shop-cli')}

As a Helm chart:
  helm upgrade --install acme apps/shop-cli/dist/helm/acme
  helm upgrade --install shop apps/shop-cli/dist/helm/shop

Through cdk8s:
  ${both((chart) => `kubectl apply -f apps/shop-cdk8s/dist/${chart}.k8s.yaml`)}

Through cdktf:
  ${both((stack) => tofu(`apps/shop-cdktf/cdktf.out/stacks/${stack}`))}

terraform works in place of tofu. Add -var kubeconfig=FILE to an apply if yours is not ~/.kube/config.
Then open http://localhost:8080 through:
  kubectl --namespace shop-${stage} port-forward service/web 8080:80`);
