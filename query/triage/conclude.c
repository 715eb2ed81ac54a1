#include "query/triage/conclude.h"

#include "diagnose/root.h"

static bool has_flag(const struct triage_finding *finding, unsigned flags)
{
    return finding->rule && finding->rule->flags & flags;
}

static bool has_role(const struct triage_finding *finding, enum role role)
{
    return finding->rule && finding->rule->role == role;
}

static bool is_failure(const struct triage_finding *finding)
{
    return finding->rule && !has_role(finding, ROLE_WARNING) && finding->rule->tier >= TIER_DIED &&
           !has_flag(finding, RULE_PENDING | RULE_SURVIVABLE | RULE_GENERAL) && finding->rule->cause != CAUSE_CANCELLED;
}

static bool is_specific(const struct triage_finding *finding)
{
    return is_failure(finding) && has_role(finding, ROLE_ROOT) && finding->rule->tier >= TIER_BROAD;
}

/* Whether the finding says why a node that is up does not answer its controller. */
static bool explains_silence(const struct triage_finding *finding)
{
    return is_specific(finding) && (finding->rule->cause == CAUSE_AUTH || finding->rule->cause == CAUSE_NODE_CONFIG ||
                                    has_flag(finding, RULE_EXPLAINS_SILENCE));
}

/* Whether the poster has put `old` behind, and shows a later failure. */
static bool supersedes(const struct triage_finding *later, const struct triage_finding *old)
{
    return old->bygone && !later->bygone && later->printed && !has_role(later, ROLE_WARNING) &&
           later->rule->tier >= TIER_DIED && later->rule->cause != CAUSE_UNKNOWN &&
           later->rule->cause != CAUSE_CANCELLED;
}

/* What a ticket shows is gathered from several places, so some findings make way whatever their tier. */
static bool yields_to(const struct triage_finding *finding, const struct triage_finding *other)
{
    if (has_flag(finding, RULE_PENDING))
        return is_failure(other);
    if (triage_is_last_resort(finding->rule) && has_flag(other, RULE_STOP) && other->rule->tier >= TIER_LIMIT &&
        !has_flag(other, RULE_TICKET))
        return true;
    if (has_flag(finding, RULE_GENERAL) && !finding->printed) /* the poster's own diagnosis */
        return other->rule && !has_role(other, ROLE_WARNING) && other->rule->cause != CAUSE_UNKNOWN &&
               (other->printed || !has_flag(other, RULE_GENERAL));
    /* People cancel the jobs that they write about, and the order of their pastes is not that of the events. */
    if (has_flag(finding, RULE_STOP) && finding->rule->cause == CAUSE_CANCELLED)
        return is_failure(other) && has_role(other, ROLE_ROOT) &&
               (other->paste != finding->paste || has_flag(finding, RULE_TICKET));
    return has_flag(finding, RULE_SILENCE) && explains_silence(other);
}

static bool yields(const struct triage *triage, const struct triage_finding *finding)
{
    /* A vague complaint, or a step that was cleaned up, says less than the poster's word that the job came out right.
     */
    if (triage->went_well && (has_role(finding, ROLE_CASCADE) || triage_is_last_resort(finding->rule) ||
                              (has_flag(finding, RULE_TICKET) && finding->rule->cause == CAUSE_CANCELLED)))
        return true;
    VEC_EACH (other, triage->findings)
        if (supersedes(other, finding) || (!supersedes(finding, other) && yields_to(finding, other)))
            return true;
    return false;
}

static struct triage_finding *choose_root(struct triage *triage)
{
    struct clue *clues = xcalloc(triage->findings.n + 1, sizeof *clues);
    size_t *numbers = xcalloc(triage->findings.n + 1, sizeof *numbers), count = 0;
    bool known = false;
    VEC_EACH (finding, triage->findings)
        known |= has_role(finding, ROLE_WARNING) ? triage->went_well
                                                 : finding->rule && finding->rule->cause != CAUSE_UNKNOWN;
    VEC_EACH (finding, triage->findings) {
        /* A line that no rule knows may be the poster's own, so it displaces no known cause. */
        if (yields(triage, finding) || (known && !finding->rule))
            continue;
        clues[count] = (struct clue){.rule = finding->rule, .stream = finding->stream, .offset = finding->offset};
        numbers[count++] = (size_t)(finding - triage->findings.at);
    }
    long root = root_of(clues, count);
    struct triage_finding *chosen = root < 0 ? NULL : &triage->findings.at[numbers[root]];
    free(clues);
    free(numbers);
    return chosen;
}

/* Of warnings alone, one that names a cause says more than noise does. */
static struct triage_finding *choose_warning(struct triage *triage)
{
    struct triage_finding *best = NULL;
    VEC_EACH (finding, triage->findings)
        if (has_role(finding, ROLE_WARNING) &&
            (!best || (best->rule->cause == CAUSE_BENIGN && finding->rule->cause != CAUSE_BENIGN)))
            best = finding;
    return best;
}

static enum bearing bearing_of(const struct triage_finding *finding, const struct triage_finding *root)
{
    if (finding == root)
        return BEARING_DECISIVE;
    if (has_role(finding, ROLE_WARNING))
        return BEARING_WARNING;
    if (!finding->rule || !root->rule || has_role(root, ROLE_WARNING))
        return has_role(finding, ROLE_CASCADE) ? BEARING_FALLOUT : BEARING_APART;
    if (has_role(finding, ROLE_CASCADE))
        return BEARING_FALLOUT;
    if (finding->rule->cause == root->rule->cause)
        return BEARING_AGREES;
    if (has_flag(finding, RULE_STOP))
        return BEARING_FALLOUT;
    bool earlier = finding->stream == root->stream && finding->offset < root->offset;
    if (has_flag(root, RULE_STOP) && finding->paste == root->paste && !earlier)
        return BEARING_FALLOUT;
    return is_specific(finding) || has_flag(finding, RULE_PENDING) || (earlier && has_flag(finding, RULE_SURVIVABLE))
               ? BEARING_APART
               : BEARING_FALLOUT;
}

static const char *doubt_of(const struct triage *triage, const struct triage_finding *root)
{
    if (!root)
        return "The text holds no message that names a cause.";
    if (!root->rule)
        return "No rule knows this error.";
    if (has_role(root, ROLE_WARNING))
        return triage->went_well && root->rule->cause == CAUSE_BENIGN
                   ? NULL
                   : "The text holds only warnings. If a job failed, its cause is not in here.";
    if (has_role(root, ROLE_CASCADE) || root->rule->cause == CAUSE_UNKNOWN)
        return "The text shows only what followed from a failure, not the failure itself.";
    if (triage->went_well && root->rule->cause != CAUSE_BENIGN)
        return "The poster says that the work came out right, so the job may have outlived this error.";
    if (has_flag(root, RULE_GENERAL))
        return "Only a general pattern matches this line.";
    VEC_EACH (other, triage->findings)
        if (other->bearing == BEARING_APART && is_specific(other) && !supersedes(root, other) &&
            other->rule->tier >= root->rule->tier && !rule_beats(root->rule, other->rule))
            return "Another error, of another cause, is about as likely.";
    return NULL;
}

static void list_asks(struct triage *triage)
{
    static const char *const records[SCHEDULER_COUNT] = {
        [SCHEDULER_UNKNOWN] =
            "The scheduler's record of the job: its state, exit code, nodes, and time and memory used",
        [SCHEDULER_SLURM] = "The output of: sacct -j {job} -o JobID,State,ExitCode,MaxRSS,NodeList",
        [SCHEDULER_LSF] = "The output of: bhist -l {job}",
        [SCHEDULER_PBS] = "The output of: qstat -xf {job}",
        [SCHEDULER_TORQUE] = "The output of: qstat -f {job}",
    };
    if (!triage->jobs.n)
        *VEC_ADD(triage->asks) = "The job's id, and when it ran";
    *VEC_ADD(triage->asks) = triage->decisive
                                 ? "The job's whole output and error files, with what comes before these lines"
                                 : "The job's output and error files, and the script that was submitted";
    *VEC_ADD(triage->asks) = records[triage->scheduler];
    if (triage->cause == CAUSE_LAUNCH || triage->cause == CAUSE_INTERCONNECT)
        *VEC_ADD(triage->asks) = "Whether it also fails on one node, and whether always on the same nodes";
    else
        *VEC_ADD(triage->asks) = "Whether it fails every time, and what changed since it last worked";
}

static int by_place(const void *left, const void *right)
{
    const struct triage_finding *a = left, *b = right;
    if (a->bearing != b->bearing)
        return COMPARE(a->bearing, b->bearing);
    return a->first != b->first ? COMPARE(a->first, b->first) : str_compare(a->signature, b->signature);
}

/*
 * A line is shown once, under the first of its findings, unless a second rule has something specific to say of it.
 * A last resort adds nothing to a sure answer.
 */
static void drop_echoes(struct triage *triage)
{
    size_t kept = 0;
    VEC_EACH (finding, triage->findings) {
        bool echo = triage->sure && triage_is_last_resort(finding->rule);
        for (size_t i = 0; i < kept && !is_specific(finding); i++)
            echo |= str_eq(triage->findings.at[i].text, finding->text);
        if (!echo)
            triage->findings.at[kept++] = *finding;
    }
    triage->findings.n = kept;
}

static void drop_what_is_over(struct triage *triage)
{
    size_t kept = 0;
    VEC_EACH (finding, triage->findings)
        if (!finding->over)
            triage->findings.at[kept++] = *finding;
    triage->findings.n = kept;
}

void triage_conclude(struct triage *triage)
{
    drop_what_is_over(triage);
    VEC_EACH (finding, triage->findings) /* whatever went well, it was not the run that left such a line */
        triage->went_well &= !has_role(finding, ROLE_CASCADE) || has_flag(finding, RULE_SURVIVABLE | RULE_GENERAL);
    VEC_SORT(triage->findings, by_place);
    struct triage_finding *root = choose_root(triage);
    root = root ? root : choose_warning(triage);
    VEC_EACH (finding, triage->findings)
        finding->bearing = root ? bearing_of(finding, root) : BEARING_WARNING;
    triage->cause = root && root->rule ? root->rule->cause : CAUSE_UNKNOWN;
    triage->doubt = doubt_of(triage, root);
    if (triage->went_well && (!root || !root->rule)) {
        triage->cause = CAUSE_BENIGN;
        triage->doubt = "No rule knows these messages, but the poster says that the work came out right.";
    }
    triage->sure = !triage->doubt;
    VEC_SORT(triage->findings, by_place);
    drop_echoes(triage);
    triage->decisive = root ? triage->findings.at : NULL;
    if (!triage->sure)
        list_asks(triage);
}

enum role triage_role(const struct triage_finding *finding)
{
    if (finding->bearing == BEARING_WARNING)
        return ROLE_WARNING;
    return finding->bearing == BEARING_FALLOUT ? ROLE_CASCADE : finding->rule ? finding->rule->role : ROLE_ROOT;
}
