# logq's settings; see logq.yaml(5). Every one is optional. The values below are examples.

# Files, folders, archives or shell patterns for `logq ingest` without a path.
# With none, it asks the scheduler where its logs are, and does `live` and `job_outputs` too.
#sources:
#  - /var/log/slurm
#  - /var/log/cluster

# Also ask the scheduler, with its read-only commands.
#live: true

# Also fetch jobs' outputs, failed jobs first, with their owners' rights.
#job_outputs: true

# The scheduler to ask, where a host has the commands of several.
#scheduler: slurm

# The cluster's name, for logs that do not give it.
#cluster: alpine

# The zone of time stamps that have none. The default is the system's.
#timezone: Europe/Zurich

# Which rack each node is in: by hostlist, by a pattern in its name, or by Slurm's
# topology.conf. The default is the topology.conf beside slurm.conf.
#racks:
#  a1: cn[001-032]
#rack_pattern: '^(r[0-9]+)n'
#topology: /etc/slurm/topology.conf

# The first and last lines of replies to users.
#greeting: Dear {username},
#signature: |
#  Best regards,
#  the HPC team

# What `logq why` may know of the site's faults. Everyone can read it; `none` switches it off.
#public_file: /var/lib/logq-public/notices.json

# Who gets the nightly report and the alerts. The timers need this.
#recipients:
#  - hpc-admins@example.org
#sender: logq@example.org
#sendmail: /usr/sbin/sendmail

# Drop what is older. The default keeps everything.
#retention: 2y

# Keep the causes of these jobs, but none of their lines.
#sensitive_partitions: [clinical]
#sensitive_accounts: [genomics]

# Accounts whose files are logs. Other ordinary users' files count only as job output.
#trusted_users: [logship]

# The index, on a local disk, and the site's own rules.
#index: /var/lib/logq
#rules: /etc/logq/rules.d
