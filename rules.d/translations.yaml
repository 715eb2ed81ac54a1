# What the C library and the shell print in a German, French, Spanish, Russian, Chinese or Japanese locale.

- id: translated.no-space
  title: No space or quota left (translated)
  cause: disk-full
  tier: decisive
  owner: user
  match:
    - 'kein Speicherplatz mehr verf|Der zugewiesene Plattenplatz \(Quota\)|Aucun espace disponible sur le p|bordement du quota d|No queda espacio en el dispositivo|Se ha excedido la cuota de disco|На устройстве не осталось свободного места|Превышена дисковая квота|设备上没有空间|超出磁盘限额|デバイスに空き領域がありません'
  meaning: A write failed as the file system, or the user's share of it, is full.
  confirm: df -h {workdir} /tmp; quota -s
  fix: Free space or point the output and TMPDIR at a larger file system.
  resubmit: after-fix
  examples:
    - 'cp: Auf dem Gerät ist kein Speicherplatz mehr verfügbar'
    - 'tar: 设备上没有空间'
    - 'cp: Der zugewiesene Plattenplatz (Quota) ist überschritten'
    - 'cp: Aucun espace disponible sur le périphérique'
    - 'cp: Débordement du quota d''espace disque'
    - 'cp: No queda espacio en el dispositivo'
    - 'cp: Se ha excedido la cuota de disco'
    - 'cp: На устройстве не осталось свободного места'
    - 'cp: Превышена дисковая квота'
    - 'cp: 超出磁盘限额'
    - 'cp: デバイスに空き領域がありません'

- id: translated.no-memory
  title: Memory ran out (translated)
  cause: out-of-memory
  owner: user
  match:
    - 'Nicht genügend Hauptspeicher|Ne peut allouer de la m|No se pudo asignar memoria|Невозможно выделить память|无法分配内存|メモリを確保できません|kann Vektor der Gr|impossible d''allouer un vecteur|无法分配大小为'
  meaning: The program could not get the memory it wanted.
  confirm: '{usage}'
  fix: >-
    Ask for more memory{if more_memory}, for example with `{more_memory}`{end}, or run fewer processes on each node.
  resubmit: after-fix
  examples:
    - 'fork: Ne peut allouer de la mémoire'
    - 'fork: Nicht genügend Hauptspeicher verfügbar'
    - 'fork: No se pudo asignar memoria'
    - 'fork: Невозможно выделить память'
    - 'fork: 无法分配内存'
    - 'fork: メモリを確保できません'
    - 'Fehler: kann Vektor der Größe 2.0 GB nicht allozieren'
    - 'Erreur : impossible d''allouer un vecteur de taille 2.0 Go'
    - '错误: 无法分配大小为2.0 Gb的矢量'

- id: translated.missing
  title: A file is missing or barred (translated)
  cause: environment
  tier: minor
  owner: user
  flags: [survivable]
  match:
    - 'Datei oder Verzeichnis nicht gefunden|(?:Kommando|Befehl) nicht gefunden|Keine Berechtigung|Aucun fichier ou dossier de ce|commande introuvable|Permission non accord|No existe el (?:fichero|archivo) o el directorio|orden no encontrada|no se encontró la orden|Permiso denegado|Нет такого файла или каталога|команда не найдена|Отказано в доступе|没有那个文件或目录|未找到命令|权限不够|そのようなファイルやディレクトリはありません|コマンドが見つかりません'
  meaning: A program or file that the job names is absent where it ran, or the user may not use it.
  confirm: '{if admin}ssh {node} {end}ls -ld {full_path}'
  fix: Correct the path or its rights, or load the module in the job script.
  resubmit: after-fix
  examples:
    - 'run.sh: ligne 4: solver : commande introuvable'
    - 'cat: x: Datei oder Verzeichnis nicht gefunden'
    - 'bash: x: Kommando nicht gefunden.'
    - 'cat: x: Keine Berechtigung'
    - 'cat: x: Aucun fichier ou dossier de ce type'
    - 'cat: x: Permission non accordée'
    - 'cat: x: No existe el fichero o el directorio'
    - 'bash: x: orden no encontrada'
    - 'bash: x: no se encontró la orden'
    - 'cat: x: Permiso denegado'
    - 'cat: x: Нет такого файла или каталога'
    - 'bash: x: команда не найдена'
    - 'cat: x: Отказано в доступе'
    - 'cat: x: 没有那个文件或目录'
    - 'bash: x: 未找到命令'
    - 'cat: x: 权限不够'
    - 'cat: x: そのようなファイルやディレクトリはありません'
    - 'bash: x: コマンドが見つかりません'

- id: translated.crash
  title: The program crashed (translated)
  cause: app-crash
  tier: crash
  owner: user
  match:
    - 'Speicherzugriffsfehler|Speicherabzug geschrieben|Erreur de segmentation|Violación de segmento|Ошибка сегментирования|段错误|核心已转储|コアダンプ'
  meaning: The program died of a fault of its own, most often an access to memory that it does not own.
  confirm: gdb -batch -ex bt {program} {workdir}/core*
  fix: Check the input and the stack limit; if both are sound, report the crash to the program's authors.
  resubmit: after-fix
  examples:
    - 'run.sh: Zeile 4: 812 Speicherzugriffsfehler ./solver'
    - 'Abgebrochen (Speicherabzug geschrieben)'
    - 'Erreur de segmentation'
    - 'Violación de segmento'
    - 'Ошибка сегментирования'
    - '段错误'
    - '已放弃 (核心已转储)'
    - '中止 (コアダンプ)'
