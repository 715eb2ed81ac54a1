#include "patterns/particular.h"

#include "patterns/regex.h"

#define QUOTE "(?:['\"`]|\xe2\x80[\x98\x99\x9c\x9d])"
#define NAME_BYTE "[^\\s'\"`:,;()\xe2]"
#define NAME "(" NAME_BYTE "+)"
/* One that starts a branch is not tried again from each of its bytes. */
#define FIRST_NAME "(?<!" NAME_BYTE ")(" NAME_BYTE "++)"
#define FILE_ERROR                                                                                                     \
    "(?:No such file or directory|Permission denied|(?:Is|Not) a directory|Read-only file system|File exists|"         \
    "Disk quota exceeded|No space left on device|Stale (?:NFS )?file handle|Input/output error)"

/* The first that matches decides. */
static struct shape {
    enum particular_kind kind;
    struct regex regex;
} shapes[] = {
    {PARTICULAR_LIBRARY,
     {.source =
          "(?|" FIRST_NAME
          ": cannot open shared object|(?:load (?:dynamic |shared )?library|Library not loaded:) " QUOTE "?" NAME ")"}},
    {PARTICULAR_SYMBOL, {.source = "(?|undefined symbol: " NAME "|version " QUOTE NAME QUOTE " not found)"}},
    {PARTICULAR_PACKAGE,
     {.source = "(?|No module named " QUOTE "?" NAME "|there is no package called " QUOTE NAME "|Can't locate " NAME
                " in @INC|Package " NAME " not found in current path)"}},
    {PARTICULAR_MODULE,
     {.source = "(?|module\\(s\\) are unknown:\\s+" QUOTE NAME "|Unable to locate a modulefile for " QUOTE NAME
                "|cannot be loaded as requested:\\s+" QUOTE NAME ")"}},
    {PARTICULAR_PROGRAM,
     {.source = "(?|command not found: " NAME "|" FIRST_NAME ": [Cc]ommand not found|\\d: (?:exec: )?" NAME
                ": not found|execve\\(\\): " NAME ": No such|execvp error on file " NAME " \\(No such|" FIRST_NAME
                ": bad interpreter|env: " QUOTE "?" NAME QUOTE "?: No such)"}},
    {PARTICULAR_PATH,
     {.source = "(?|" FILE_ERROR ": [bu]?" QUOTE "([^'\"]+)|(?:open|create|access|stat|remove|load|find|read|write)"
                "(?: \\w+){0,3}:? " QUOTE "([^'\"\xe2]+)|(?:name = |[Ff]ile b?)" QUOTE "([^'\"]+)|" QUOTE
                "([^'\"`\xe2]+)" QUOTE ": " FILE_ERROR
                "|(?:^|: |\\s(?=\\S*[/.]))(?!\\w*(?i:error|write|read|open)\\w*:)" NAME "(?:: | \\()" FILE_ERROR ")"}},
};

struct particular particular_of(struct str line)
{
    struct found found;
    for (struct shape *shape = shapes; shape < shapes + ARRAY_LEN(shapes); shape++)
        if (regex_find(&shape->regex, line, 0, &found))
            return (struct particular){shape->kind, found.group[1]};
    return (struct particular){0};
}
