import { podsFitTheirNamespace } from './capacity';
import { bindingsNameWhatIsThere, oneDefaultPriority } from './cluster-objects';
import { connectionsCanBeMade } from './connections';
import { budgetsAllowDrains, rolloutsCanPlacePods } from './disruption';
import { mountsCanBeUsed } from './file-access';
import { routesAttach } from './gateways';
import { monitorsFindTargets } from './monitors';
import { Names } from './names';
import { needsAreMet } from './needs';
import { renderedNamesDiffer, valuesGiveRenderedNames } from './rendered-names';
import { routesReachServices } from './routes';
import { autoscalersFitWorkloads } from './scaling';
import { emptySelections, selectorsDoNotOverlap, selectorsMatchSomething } from './selection';
import { servicesReachPods } from './services';
import { variables } from './variables';
import { wavesKeepOrder } from './waves';
import type { World } from './world';

/** What the server never checks, because it sees one object at a time. */
export function checkAcross(world: World): void {
  const names = new Names(world);
  renderedNamesDiffer(world);
  valuesGiveRenderedNames(world);
  needsAreMet(world, names);
  variables(world);
  mountsCanBeUsed(world);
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

  const leastReplicas = autoscalersFitWorkloads(world, names);
  budgetsAllowDrains(world, leastReplicas);
  rolloutsCanPlacePods(world, leastReplicas);
  podsFitTheirNamespace(world);
}
