# Clusters whose nodes a cloud starts and takes away: ParallelCluster, CycleCloud and Slurm on Google Cloud.

- id: cloud.node-not-started
  title: The cloud node did not come up
  cause: node-failure
  owner: admin
  flags: [silence, daemon]
  match:
    - 'Failed to launch following nodes|cyclecloud_node_fail|Node bootstrap error|Failure when resuming|bulkInsert operation errors|GCP Error: '
    - 'power_save: .{0,40}?(?:handle failed nodes|program exit status of [1-9])|Setting cluster into protected mode'
  meaning: >-
    Slurm asked the cloud for a node, and none registered in time. Its start-up script or the launch itself failed.
  confirm: scontrol show node {node}
  fix: Read the resume program's log on the head node, then the instance's console and cloud-init output.
  resubmit: after-fix
  examples:
    - 'ERROR - Failed to launch following nodes, setting nodes to down: (x1) [''q1-dy-c5-1'']'
    - 'POWER: power_save: handle failed nodes burst-[1-2]'
    - 'Reason=cyclecloud_node_failure'
    - 'Node bootstrap error: Resume timeout expires for node q1-dy-c5-1'
    - '(Code:InvalidParameter)Failure when resuming'
    - 'bulkInsert operation errors: VM_MIN_COUNT_NOT_REACHED name=op-7'
    - 'Reason=GCP Error: INTERNAL_ERROR'
    - 'WARNING - Setting cluster into protected mode due to failures detected in node provisioning.'
  near_misses:
    - 'Successfully launched nodes (x1) [''q1-dy-c5-1'']'

- id: cloud.node-lost
  title: The node's instance is gone or unhealthy
  cause: node-failure
  owner: admin
  flags: [silence, daemon]
  match:
    - 'no corresponding instance in EC2|Scheduler health check fail|Found the following unhealthy (?:static|dynamic) nodes|Static node maintenance: unhealthy node|Instance stopped/deleted|Self terminating instance|cyclecloud_(?:no|zombie)_node'
  meaning: >-
    The cluster's manager found the instance behind a node stopped, deleted or failing its checks, and replaces it.
  confirm: scontrol show node {node}
  fix: Resubmit. If it recurs, read the instance's console output for a full disk or exhausted memory.
  resubmit: helps
  examples:
    - 'Node state check: no corresponding instance in EC2 for node q1-dy-c5-2'
    - 'Reason=Scheduler health check failed'
    - 'Found the following unhealthy static nodes: (x1) [''q1-st-c5-1'']'
    - 'Reason=Static node maintenance: unhealthy node is being replaced'
    - 'Reason=Instance stopped/deleted'
    - 'INFO - Self terminating instance now!'
    - 'Reason=cyclecloud_zombie_node'

- id: cloud.spot-reclaimed
  title: The cloud took a spot instance back
  cause: preempted
  tier: limit
  owner: user
  match:
    - 'Server\.SpotInstanceTermination|instance-terminated-(?:no-capacity|by-price)|Spot Instance [Ii]nterruption (?:Warning|notice)|compute\.instances\.preempted'
  meaning: The node was a spot instance, which the provider may take back at any time.
  confirm: sacct -j {job} -D -o JobID,State,NodeList
  fix: Write checkpoints and submit with `--requeue`, or use a partition of on-demand instances.
  resubmit: helps
  examples:
    - 'StateReason: Server.SpotInstanceTermination'
    - '"Code": "instance-terminated-no-capacity"'
    - 'EC2 Spot Instance Interruption Warning'
    - 'operationType: compute.instances.preempted'
