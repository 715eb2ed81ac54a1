/* work.h - the measure of how far a run went on after a line, as the `work` of a fact holds it. */
#ifndef LOGQ_WORK_H
#define LOGQ_WORK_H

enum {
    WORK_OF_WORDS = 1,   /* a line without a number, which may be an error's own explanation */
    WORK_OF_NUMBERS = 3, /* a line of results or progress */

    WORK_NONE = 6,  /* up to here, the line is among the last */
    WORK_SOME = 15, /* more than explains an error: the script went on */
    WORK_MUCH = 45, /* more than a script's last words and a site's epilogue */
    WORK_A_RUN = 120,
    WORK_MOST = 300, /* more than a dying program flushes. Counting stops here */
};

#endif
