/* library.h - loads a shared library on first need. libarchive would add 4 ms to every query. */
#ifndef LOGQ_LIBRARY_H
#define LOGQ_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

/* A table of functions is declared and filled from one list: #define CALLS(X) X(first) X(second). */
#define LIBRARY_POINTER(function) __typeof__(&(function)) function; /* NOLINT(bugprone-macro-parentheses) */
#define LIBRARY_NAME(function) #function,

/* Fills `table`, a struct of `count` function pointers, with the functions `names`. False if any is missing. */
bool library_load(const char *soname, const char *const *names, size_t count, void *table);

#endif
