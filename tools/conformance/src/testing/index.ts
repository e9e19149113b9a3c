export { kubectlApply, synthYaml } from './kubectl';
export { playKubelet } from './kubelet';
export { liveObjects } from './live';
export { terraformApp, terraformProject, type Outcome, type Project, type ProjectOptions } from './terraform';
