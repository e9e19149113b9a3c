import type { k8s } from '@kubeloom/core';
import type { Data } from '@kubeloom/core/internal';
import { call, isBlank, octal, unlessBlank, type Code } from '../code/nodes';
import type { Refer } from './scope';

interface Files {
  readonly defaultMode?: number;
  readonly items?: readonly { readonly mode?: number }[];
}

/** File modes are read in octal. */
function withModes(source: Files): Data {
  const items = source.items?.map((item) => ({ ...item, mode: octal(item.mode) }));
  return { ...source, defaultMode: octal(source.defaultMode), items };
}

export function volumeCode(source: Omit<k8s.Volume, 'name'>, refer: Refer): Code {
  const { emptyDir, configMap, secret, persistentVolumeClaim, hostPath, projected, downwardAPI } = source;
  const count = Object.keys(source).length;
  if (count > 1) return source;
  if (count === 0 || emptyDir) return call('volume.emptyDir', unlessBlank(emptyDir));

  const named = (maker: string, reference: Code, options: Data): Code =>
    isBlank(options) ? reference : call(`volume.${maker}`, reference, options);
  if (configMap?.name) {
    const { name, ...options } = configMap;
    return named('configMap', refer('ConfigMap', name), withModes(options));
  }
  if (secret?.secretName) {
    const { secretName, ...options } = secret;
    return named('secret', refer('Secret', secretName), withModes(options));
  }
  if (persistentVolumeClaim?.claimName) {
    const { claimName, ...options } = persistentVolumeClaim;
    return named('persistentVolumeClaim', refer('PersistentVolumeClaim', claimName), options);
  }
  if (hostPath) return call('volume.hostPath', hostPath.path, unlessBlank({ type: hostPath.type }));
  if (projected?.sources) {
    const { sources, ...options } = projected;
    const projections = sources.map((each) => projectionCode(each, refer));
    return call('volume.projected', projections, unlessBlank(withModes(options)));
  }
  return downwardAPI ? { downwardAPI: withModes(downwardAPI) } : source;
}

function projectionCode(projection: k8s.VolumeProjection, refer: Refer): Code {
  const { name, ...options } = projection.configMap ?? projection.secret ?? {};
  if (!name || Object.keys(projection).length > 1) return projection;
  const from = refer(projection.secret ? 'Secret' : 'ConfigMap', name);
  return isBlank(options) ? from : { from, ...withModes(options) };
}
