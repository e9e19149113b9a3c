import type { BuiltInKind } from '../info/kind-info';
import { access } from './access';
import { admission } from './admission';
import { cluster } from './cluster';
import { config } from './config';
import { jobs } from './jobs';
import { network } from './network';
import { pod } from './pod';
import { scaling } from './scaling';
import { service } from './service';
import { storage } from './storage';
import { workloads } from './workloads';

/** The built-in kinds of which more is known than their schema. */
export const BUILT_IN_KINDS: readonly BuiltInKind[] = [
  access,
  admission,
  cluster,
  config,
  jobs,
  network,
  pod,
  scaling,
  service,
  storage,
  workloads,
].flat();
