import type * as K from '../../generated/types';
import { text } from '../formats/define';
import { between } from '../formats/numbers';
import { relativePath } from '../formats/paths';
import { struct } from '../walk/spec';
import { exactlyOne, neededWhen } from './combinators';

const byte = between(0, 255);
const iscsiName = text(
  'value/malformed',
  'an iSCSI name',
  'Use a value such as "iqn.2001-04.com.example:disk".',
  /^(iqn.*\d{4}-\d{2}\.[a-zA-Z0-9-.]+:[^,;*&$|\s]+|eui.[a-zA-Z0-9]{16}|naa.[a-zA-Z0-9]{32})$/,
);
const flexOption = text(
  'name/invalid',
  'allowed for a driver',
  'Use a key outside kubernetes.io and k8s.io.',
  (key) => !/(^|\.)(kubernetes|k8s)\.io$/i.test(key.split('/')[0] ?? ''),
);

/** Their schema says all that there is to say. */
const PLAIN = [
  'AzureFile',
  'AzureDisk',
  'CephFS',
  'Cinder',
  'Glusterfs',
  'PhotonPersistentDisk',
  'Portworx',
  'RBD',
  'VsphereVirtualDisk',
];

/** The volume sources that CSI has replaced. */
export const vendorVolumeSpecs = [
  ...PLAIN.map((name) => struct(`${name}VolumeSource`, {})),
  struct<K.AWSElasticBlockStoreVolumeSource>('AWSElasticBlockStoreVolumeSource', { formats: { partition: byte } }),
  struct<K.GCEPersistentDiskVolumeSource>('GCEPersistentDiskVolumeSource', { formats: { partition: byte } }),
  struct<K.GitRepoVolumeSource>('GitRepoVolumeSource', { formats: { directory: relativePath } }),
  struct<K.FlexVolumeSource>('FlexVolumeSource', { keys: { options: flexOption } }),
  struct<K.FlockerVolumeSource>('FlockerVolumeSource', { rules: [exactlyOne('datasetName', 'datasetUUID')] }),
  struct<K.FCVolumeSource>('FCVolumeSource', {
    rules: [
      exactlyOne('targetWWNs', 'wwids'),
      ({ targetWWNs, lun }, at) => {
        if (!targetWWNs || lun === null || (lun !== undefined && byte.test(lun))) return;
        at.report('value/out-of-range', 'targetWWNs needs a lun from 0 to 255.', 'Set lun.', 'lun');
      },
    ],
  }),
  struct<K.ISCSIVolumeSource>('ISCSIVolumeSource', {
    optional: ['lun'],
    formats: { lun: byte, iqn: iscsiName, initiatorName: iscsiName },
    rules: [neededWhen(['chapAuthDiscovery', true], 'secretRef'), neededWhen(['chapAuthSession', true], 'secretRef')],
  }),
  struct<K.QuobyteVolumeSource>('QuobyteVolumeSource', {
    formats: {
      registry: text(
        'value/malformed',
        'a list of host:port',
        'Write "host:port,host:port".',
        /^[^,]*:[^,:]*(,[^,]*:[^,:]*)*$/,
      ),
    },
  }),
  struct<K.ScaleIOVolumeSource>('ScaleIOVolumeSource', { required: ['volumeName'], optional: ['secretRef'] }),
  struct<K.StorageOSVolumeSource>('StorageOSVolumeSource', { required: ['volumeName'] }),
];
