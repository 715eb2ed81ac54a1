/* particular.h - the one thing that an error line is about, such as the module that is missing. */
#ifndef LOGQ_PARTICULAR_H
#define LOGQ_PARTICULAR_H

#include "core/str.h"

enum particular_kind {
    PARTICULAR_NONE,
    PARTICULAR_LIBRARY, /* a shared library */
    PARTICULAR_PACKAGE, /* of Python, R, Perl or Julia */
    PARTICULAR_MODULE,  /* an environment module */
    PARTICULAR_PROGRAM,
    PARTICULAR_SYMBOL, /* or a version of a library's symbols */
    PARTICULAR_PATH,   /* the only kind that need not be missing: it may be forbidden, or on a full disk */
};

struct particular {
    enum particular_kind kind;
    struct str name; /* points into the line */
};

struct particular particular_of(struct str line);

#endif
