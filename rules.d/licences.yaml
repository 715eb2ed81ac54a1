# Licence managers of commercial software.

- id: licence.in-use
  title: All licences are in use
  cause: environment
  owner: user
  match:
    - 'Licensed number of users already reached|Maximum number of users for \S+ reached|License Manager Error -4\b|[Ll]icensing error: ?-4,|All licenses in use'
  meaning: Every seat of the feature was checked out when the job started.
  confirm: lmutil lmstat -a
  fix: >-
    Submit it again when a seat is free. If the site lets the scheduler count this licence{if slurm}
    (`--licenses`){end}, ask for it, and the job waits for a seat.
  resubmit: helps
  examples:
    - 'Licensed number of users already reached.'
    - 'Maximum number of users for MATLAB reached.'
    - 'License Manager Error -4'
    - 'FlexNet Licensing error:-4,132'
    - 'All licenses in use (-22)'
  near_misses:
    - 'License Manager Error -43'

- id: licence.server
  title: The licence server cannot be reached
  cause: environment
  owner: admin
  match:
    - 'Cannot connect to license server|License server machine is down|License Manager Error -(?:15|16|96|97)\b|[Ll]icensing error: ?-(?:15|16|96|97),|The desired vendor daemon is down|Failed to connect to token server'
  meaning: The licence server is down, or the node cannot reach its ports.
  confirm: ssh {node} lmutil lmstat -c PORT@SERVER
  fix: Restart the licence daemons, and open both the manager's and the vendor daemon's port to the nodes.
  resubmit: helps
  examples:
    - 'FlexNet Licensing error:-15,570'
    - 'Cannot connect to license server system.'
    - 'License server machine is down or not responding.'
    - 'License Manager Error -15'
    - 'The desired vendor daemon is down.'
    - 'Failed to connect to token server ''lic1'' (port 41954)'

- id: licence.invalid
  title: The licence is expired or does not apply
  cause: environment
  owner: admin
  match:
    - 'Feature has expired|No such feature exists|Cannot find license file|License Manager Error -(?:1|5|9|10|18)\b|License server (?:system )?does not support this (?:feature|version)|No Gurobi license found|HostID mismatch \(licensed to'
  meaning: The licence that the job found has expired, or does not cover this product, version or host.
  confirm: lmutil lmdiag -n
  fix: Point the job at the right server or file, or have the licence renewed.
  resubmit: after-fix
  examples:
    - 'License Manager Error -10'
    - 'Feature has expired.'
    - 'No such feature exists.'
    - 'Cannot find license file.'
    - 'License server system does not support this feature.'
    - 'No Gurobi license found (user ann, host n1, hostid 1a2b, cores 8)'
    - 'HostID mismatch (licensed to 1a2b, hostid is 3c4d)'

- id: licence.checkout
  title: A licence checkout failed
  cause: environment
  tier: broad
  owner: admin
  match:
    - '[Ll]icense checkout failed|Failed to check ?out (?:a )?licen[sc]e|(?:FlexNet|FLEXnet|FLEXlm) (?:Licensing )?error|ANSYS LICENSE MANAGER ERROR|Abaqus Error: .{0,60}?[Ll]icense'
  meaning: The program could not get its licence. The lines after this one say why.
  confirm: lmutil lmstat -a
  fix: Check that the server is up and has a free seat, and that the job's licence variable names it.
  resubmit: after-fix
  examples:
    - 'License checkout failed.'
    - 'Failed to check out license for solver'
    - 'FlexNet Licensing error:-88,309'
    - 'ANSYS LICENSE MANAGER ERROR:Failover feature is not available.'
    - 'Abaqus Error: Error checking out Abaqus license.'
  near_misses:
    - 'License checkout succeeded.'
