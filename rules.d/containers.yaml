# Apptainer, Singularity, enroot, pyxis and Docker.

- id: container.image
  title: The container image cannot be opened
  cause: environment
  owner: user
  match:
    - 'could not open image |image format not recognized|Image path .{1,200}? doesn''t exist|\[ERROR\] No such file or directory: \S+\.sqsh'
  meaning: The image is missing on the node, unreadable, or incomplete.
  confirm: ssh {node} ls -l IMAGE
  fix: Give its full path on a shared file system, or pull it again.
  resubmit: after-fix
  examples:
    - 'FATAL:   could not open image /proj/a/tool.sif: failed to retrieve path for /proj/a/tool.sif'
    - 'FATAL:   could not use /data/x.sif: image format not recognized'
    - 'ERROR  : Image path /data/x.img doesn''t exist'
    - '[ERROR] No such file or directory: /data/x.sqsh'

- id: container.pull
  title: The container image could not be pulled
  cause: environment
  owner: user
  match:
    - 'While making image from oci registry|Unable to handle docker://|pyxis: failed to import docker image|Failed to pull singularity image|pull access denied for|toomanyrequests: You have reached'
  meaning: The registry was unreachable, refused the request, or has no such image.
  confirm: apptainer cache list
  fix: Pull the image once on a login node and run the job from the file.
  resubmit: after-fix
  examples:
    - 'slurmstepd: error: pyxis: failed to import docker image'
    - 'FATAL:   While making image from oci registry: error fetching image to cache'
    - 'FATAL:   Unable to handle docker://a/b uri: failed to get checksum'
    - 'Failed to pull singularity image'
    - 'Error response from daemon: pull access denied for a/b, repository does not exist'
    - 'toomanyrequests: You have reached your pull rate limit.'

- id: container.bind
  title: A path cannot be bound into the container
  cause: environment
  owner: user
  match:
    - 'mount source \S+ doesn''t exist|destination \S+ doesn''t exist in container|enroot-mount: failed to mount'
  meaning: A bind names a path that the node or the image does not have.
  confirm: ssh {node} ls -ld {full_path}
  fix: Create the path, or remove it from --bind, APPTAINER_BIND or --container-mounts.
  resubmit: after-fix
  examples:
    - 'FATAL:   container creation failed: mount /data->/data error: while mounting /data: mount source /data doesn''t exist'
    - 'destination /data doesn''t exist in container'
    - 'enroot-mount: failed to mount: /data at /run/enroot/x/data: No such file or directory'

- id: container.no-program
  title: The program is not in the container
  cause: environment
  tier: broad
  owner: user
  match:
    - 'executable file not found in \$PATH'
  meaning: The command is not on the PATH that it was run with. A container does not see the host's modules.
  confirm: apptainer exec IMAGE printenv PATH
  fix: Give its full path inside the image, or use an image that has it.
  resubmit: after-fix
  examples:
    - 'FATAL:   "samtools": executable file not found in $PATH'

- id: container.namespaces
  title: The node does not allow this container
  cause: node-config
  tier: decisive
  beats: [errno.no-space]
  owner: admin
  match:
    - '[Ff]ailed to create user namespace|user namespace (?:disabled|not supported by your system)|No setuid installation found|starter-suid doesn''t have setuid bit|no mapping entry found in /etc/subuid'
    - 'no subuid ranges found for user|potentially insufficient UIDs or GIDs available|user namespaces are not enabled|can''t init user\+mount namespaces|failed to create (?:mount|user) namespace'
  meaning: The runtime needs user namespaces or a setuid helper, and the node provides neither.
  confirm: ssh {node} sysctl user.max_user_namespaces
  fix: Enable user namespaces on {node}, or install the runtime's setuid package.
  resubmit: after-fix
  examples:
    - 'ERROR  : Failed to create user namespace: user namespace disabled'
    - 'enroot-nsenter: failed to create user namespace: No space left on device'
    - 'cannot find UID/GID for user ana: no subuid ranges found for user "ana" in /etc/subuid'
    - 'ERROR  : No setuid installation found, for unprivileged installation use: ./mconfig --without-suid'
    - 'ERROR  : starter-suid doesn''t have setuid bit set'
    - 'FATAL:   could not use fakeroot: no mapping entry found in /etc/subuid for ann'
    - 'potentially insufficient UIDs or GIDs available in user namespace (requested 0:42 for /etc/shadow)'
    - 'user namespaces are not enabled in /proc/sys/user/max_user_namespaces'
    - 'ch-run[41]: error: can''t init user+mount namespaces: Operation not permitted'

- id: container.loop-device
  title: The image could not be mounted
  cause: node-config
  owner: admin
  match:
    - 'failed to find loop device|no loop devices available|squashfs filesystem seems not enabled|kernel reported a bad superblock for squashfs'
  meaning: The node has no free loop device, or its kernel cannot read this squashfs image.
  confirm: ssh {node} losetup -a
  fix: Load the loop and squashfs modules on {node}, or raise `max loop devices` in apptainer.conf.
  resubmit: helps
  examples:
    - 'FATAL:   container creation failed: failed to find loop device: could not attach image file to loop device'
    - 'failed to attach image: no loop devices available'
    - 'squashfs filesystem seems not enabled and/or supported by your kernel'
    - 'kernel reported a bad superblock for squashfs image partition'

- id: container.start
  title: The container did not start
  cause: environment
  tier: broad
  owner: user
  match:
    - 'FATAL: +container creation failed|OCI runtime (?:create|exec) failed'
  meaning: The runtime failed while it set the container up.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the runtime's own lines beside this one, and try the image with no binds.
  resubmit: after-fix
  examples:
    - 'FATAL:   container creation failed: hook function for tag layer returns error'
    - 'docker: Error response from daemon: OCI runtime create failed: container_linux.go:380'

- id: container.docker-socket
  title: Docker is not available to the job
  cause: environment
  owner: user
  match:
    - 'Cannot connect to the Docker daemon|permission denied while trying to connect to the Docker daemon'
  meaning: The job called Docker, which shared clusters rarely offer to users.
  confirm: ssh {node} command -v apptainer singularity enroot
  fix: Run the image with the site's container runtime.
  resubmit: after-fix
  examples:
    - 'docker: Cannot connect to the Docker daemon at unix:///var/run/docker.sock.'
    - 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'

- id: container.notice
  title: The container runtime only informs
  cause: benign
  role: warning
  tier: broad
  owner: user
  match:
    - 'INFO: +(?:\S+ not found, will not be able|Converting SIF file to temporary|Environment variable \S+ is set, but|/etc/singularity/ exists)|WARNING: +(?:Could not find any nv (?:files|libraries|binaries)|Skipping mount |Not mounting current|passwd file doesn''t exist|group file doesn''t exist|While bind mounting|Overriding HOME)'
  meaning: The runtime says what it skipped, and starts the container all the same.
  confirm: '{record}'
  fix: Nothing, unless the job needs the mount or the GPU that is named.
  resubmit: needless
  examples:
    - 'INFO:    fuse2fs not found, will not be able to mount EXT3 filesystems'
    - 'WARNING: Could not find any nv files on this host!'
