import { placementFindsPods } from './affinity';
import { podsFitTheirNamespace } from './capacity';
import { claimsCanBeShared } from './claims';
import { bindingsNameWhatIsThere, oneDefaultPriority } from './cluster-objects';
import { connectionsCanBeMade } from './connections';
import { budgetsAllowDrains, rolloutsCanPlacePods } from './disruption';
import { mountsCanBeUsed } from './file-access';
import { routesAttach } from './gateways';
import { monitorsFindTargets } from './monitors';
import { mountsCanBeMade } from './mounts';
import { Names } from './names';
import { needsAreMet } from './needs';
import { programsCanRun } from './programs';
import { renderedNamesDiffer, valuesGiveRenderedNames } from './rendered-names';
import { routesReachServices } from './routes';
import { autoscalersFitWorkloads } from './scaling';
import { emptySelections, selectorsDoNotOverlap, selectorsMatchSomething } from './selection';
import { servicesReachPods } from './services';
import { variables } from './variables';
import { Volumes } from './volumes';
import { wavesKeepOrder } from './waves';
import type { World } from './world';

/** What the server never checks, because it sees one object at a time. */
export function checkAcross(world: World): void {
  const names = new Names(world);
  renderedNamesDiffer(world);
  valuesGiveRenderedNames(world);
  needsAreMet(world, names);
  variables(world);
  for (const workload of world.workloads) {
    const { pod, podPointer, at } = workload;
    if (!pod) continue;
    const volumes = new Volumes(workload, world);
    at.within(podPointer, () => {
      mountsCanBeMade(workload, pod, volumes, world);
      mountsCanBeUsed(pod, volumes, at);
      programsCanRun(pod, volumes, at);
    });
  }
  routesReachServices(world, names);
  routesAttach(world);
  wavesKeepOrder(world);
  bindingsNameWhatIsThere(world, names);
  oneDefaultPriority(world);

  const selectsNothing = emptySelections(world);
  servicesReachPods(world, selectsNothing);
  selectorsMatchSomething(world, selectsNothing);
  monitorsFindTargets(world, selectsNothing);
  selectorsDoNotOverlap(world);
  connectionsCanBeMade(world);
  placementFindsPods(world);

  const leastReplicas = autoscalersFitWorkloads(world, names);
  budgetsAllowDrains(world, leastReplicas);
  rolloutsCanPlacePods(world, leastReplicas);
  podsFitTheirNamespace(world);
  claimsCanBeShared(world, leastReplicas);
}
