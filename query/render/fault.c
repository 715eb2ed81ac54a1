#include "query/render/fault.h"

void fault_reason(struct buf *out, const struct job_fault *fault)
{
    if (fault->fault == FAULT_SITE)
        buf_add(out, STR("only staff can mend this kind of failure"));
    else if (fault->fault == FAULT_USER)
        buf_add(out, STR("the cause lies in the job or its request"));
    else if (fault->fault == FAULT_UNKNOWN)
        buf_add(out, STR("the job left no telling message"));
}
