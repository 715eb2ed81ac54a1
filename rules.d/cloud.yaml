# Clusters whose nodes a cloud starts and takes away: ParallelCluster, CycleCloud and Slurm on Google Cloud.

- id: cloud.node-not-started
  title: The cloud node did not come up
  cause: node-failure
  owner: admin
  flags: [silence, daemon]
  match:
    - 'Failed to launch following nodes|cyclecloud_node_fail|[Nn]ode bootstrap error|Resume timeout expire|Replacement timeout expire|Failure when resuming|(?:[Ff]ailed to|[Cc]ould not) (?:resume|start|launch|create) (?:the )?(?:compute )?(?:nodes?|instances?)\b|bulkInsert (?:operation )?(?:errors|failed)|GCP Error: '
    - 'power_save: .{0,40}?(?:handle failed nodes|program exit status of [1-9])|ResumeFailProgram .{0,20}?(?:called|invoked)|protected mode\b(?=.{0,80}?(?:bootstrap|fail))|bootstrap failure|[Ss]etting cluster into protected mode'
  meaning: >-
    Slurm asked the cloud for a node, and none registered in time. Its start-up script or the launch itself failed.
  confirm: scontrol show node {node}
  fix: Read the resume program's log on the head node, then the instance's console and cloud-init output.
  resubmit: after-fix
  examples:
    - 'ERROR - Failed to launch following nodes, setting nodes to down: (x1) [''q1-dy-c5-1'']'
    - 'POWER: power_save: handle failed nodes burst-[1-2]'
  near_misses:
    - 'Successfully launched nodes (x1) [''q1-dy-c5-1'']'

- id: cloud.node-lost
  title: The node's instance is gone or unhealthy
  cause: node-failure
  owner: admin
  flags: [silence, daemon]
  match:
    - 'no corresponding instance in EC2|Scheduler health check fail|Node failing (?:ec2|EC2|scheduled)|Found the following unhealthy (?:static|dynamic) nodes|Static node maintenance: unhealthy node|Instance (?:stopped|deleted|not found)\b|Unbacked instance|Self terminating instance|cyclecloud_no_node|cyclecloud_zombie_node|[Ii]nstance (?:reachability|status) check failed'
  meaning: >-
    The cluster's manager found the instance behind a node stopped, deleted or failing its checks, and replaces it.
  confirm: scontrol show node {node}
  fix: Resubmit. If it recurs, read the instance's console output for a full disk or exhausted memory.
  resubmit: helps
  examples:
    - 'Node state check: no corresponding instance in EC2 for node q1-dy-c5-2'

- id: cloud.spot-reclaimed
  title: The cloud took a spot instance back
  cause: preempted
  tier: limit
  owner: user
  match:
    - 'Server\.SpotInstanceTermination|instance-terminated-(?:no-capacity|by-price)|Spot Instance [Ii]nterruption (?:Warning|notice)|compute\.instances\.preempted'
  meaning: The node was a spot instance, which the provider may take back at any time.
  confirm: sacct -j {job} -D -o JobID,State,NodeList
  fix: Resubmit with --requeue and checkpoints, or use a partition of on-demand instances.
  resubmit: helps
  examples:
    - 'StateReason: Server.SpotInstanceTermination'
