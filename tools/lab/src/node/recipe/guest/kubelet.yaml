apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
# Only the lab's own network namespace can reach its port.
authentication: { anonymous: { enabled: true }, webhook: { enabled: false } }
authorization: { mode: AlwaysAllow }
cgroupDriver: cgroupfs
clusterDNS: [10.0.2.15]
clusterDomain: cluster.local
resolvConf: ''
# The rest spares an emulated processor.
cpuCFSQuota: false
localStorageCapacityIsolation: false
imageGCHighThresholdPercent: 100
makeIPTablesUtilChains: false
runtimeRequestTimeout: 10m
eventRecordQPS: 0
