# The Java virtual machine.

- id: java.heap
  title: The Java heap is full
  cause: out-of-memory
  owner: user
  match:
    - 'OutOfMemoryError(?:: (?:Java heap space|GC overhead limit|Metaspace|Direct buffer|Requested array size|Required array)| *$)'
  meaning: The program filled the heap that the JVM was given, which is a limit apart from the job's.
  confirm: '{usage}'
  fix: Raise -Xmx, and ask the scheduler for about a fifth more than that.
  resubmit: after-fix
  examples:
    - 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'
  near_misses:
    - 'java -XX:+ExitOnOutOfMemoryError -jar tool.jar'

- id: java.native-memory
  title: The JVM could not get its memory
  cause: out-of-memory
  owner: user
  match:
    - 'insufficient memory for the Java Runtime Environment|Could not reserve enough space for (?:\d+KB )?object heap|Could not allocate (?:metaspace|compressed class space)'
    - 'Native memory allocation \(\w+\) failed to|Could not reserve enough space for code cache'
  meaning: The system refused memory that the JVM asked for.
  confirm: ssh {node} 'ulimit -v'
  fix: Set -Xmx well under the job's memory, or ask for more.
  resubmit: after-fix
  examples:
    - '# There is insufficient memory for the Java Runtime Environment to continue.'
    - 'Native memory allocation (mmap) failed to map 65536 bytes'
    - 'Could not reserve enough space for 2097152KB object heap'
    - 'Could not allocate metaspace: 1073741824 bytes'
    - 'Could not reserve enough space for code cache'

- id: java.version
  title: The Java version is too old
  cause: environment
  owner: user
  match:
    - 'UnsupportedClassVersionError|Unsupported major\.minor version'
  meaning: The program was compiled for a newer Java than the job runs.
  confirm: java -version
  fix: 'Load a newer Java module: class file version 55 needs Java 11, 61 needs 17, and 65 needs 21.'
  resubmit: after-fix
  examples:
    - 'Exception in thread "main" java.lang.UnsupportedClassVersionError: org/tool/Main'
    - 'Main : Unsupported major.minor version 52.0'

- id: java.not-found
  title: Java could not find a class or file
  cause: environment
  tier: broad
  owner: user
  match:
    - 'Could not find or load main class|Unable to access jarfile|java\.lang\.(?:NoClassDefFoundError|ClassNotFoundException|UnsatisfiedLinkError)|java\.io\.FileNotFoundException|JAVA_HOME is not (?:set|defined)'
  meaning: A jar, class, native library or input file is not where the job says.
  confirm: ls -l {full_path}
  fix: Give full paths, and check CLASSPATH and the Java module.
  resubmit: after-fix
  examples:
    - 'Error: Unable to access jarfile picard.jar'
    - 'Error: Could not find or load main class Main'
    - 'Caused by: java.lang.ClassNotFoundException: a.B'
    - 'java.io.FileNotFoundException: in.txt'
    - 'Error: JAVA_HOME is not defined correctly.'

- id: java.exception
  title: Uncaught Java exception
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'Exception in thread "[^"]{1,80}" [\w.]+'
  meaning: The Java program threw an exception that nothing caught.
  confirm: '{if output}tail -n 40 {output}{else}logq --job {job}{end}'
  fix: Read the last "Caused by" line of the stack trace and check the input that it names.
  resubmit: after-fix
  examples:
    - 'Exception in thread "main" java.lang.NullPointerException'
  near_misses:
    - 'Exception in thread Thread-3:'

- id: java.crash
  title: The JVM crashed
  cause: app-crash
  tier: error
  owner: user
  match:
    - 'A fatal error has been detected by the Java Runtime'
  meaning: The JVM died in native code, usually a library that the program loaded.
  confirm: grep -A1 'Problematic frame' hs_err_pid*.log
  fix: Update the library named in the problematic frame, or try another Java version.
  resubmit: after-fix
  examples:
    - '# A fatal error has been detected by the Java Runtime Environment:'
