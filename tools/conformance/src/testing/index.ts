export { kubectlApply, synthYaml } from './kubectl';
export { playKubelet } from './kubelet';
export { liveObjects } from './live';
export {
  expectApply,
  expectEmptyPlan,
  terraformApp,
  terraformProject,
  type Outcome,
  type Project,
  type ProjectOptions,
} from './terraform';
