/** What is known of a cluster and of the images that it runs. `readSnapshot` of `@kubeloom/cluster` makes one. */
export interface Snapshot {
  /** Keeps plain objects from passing for snapshots. */
  readonly 'kubeloom:snapshot': unknown;
}
