#include "query/triage/conclude.h"

#include "diagnose/problem.h"
#include "diagnose/root.h"
#include "patterns/terms.h"
#include "query/triage/leads.h"

static bool has_flag(const struct triage_finding *finding, unsigned flags)
{
    return finding->rule && finding->rule->flags & flags;
}

static bool has_role(const struct triage_finding *finding, enum role role)
{
    return finding->rule && finding->rule->role == role;
}

static bool is_guess(const struct triage_finding *finding)
{
    return finding->rule && finding->rule->kind == ENTRY_GUESS;
}

static bool holds(const struct triage *triage, const char *term, struct str text)
{
    return regex_find(term_regex_for(triage->rules, term, text), text, 0, NULL);
}

static bool says(const struct triage *triage, const char *term)
{
    return triage->prose.n && holds(triage, term, buf_str(&triage->prose));
}

static bool shows(const struct triage *triage, const char *term)
{
    return holds(triage, term, buf_str(&triage->text));
}

static bool is_failure(const struct triage_finding *finding)
{
    return finding->rule && !finding->loose && !has_role(finding, ROLE_WARNING) && finding->rule->tier >= TIER_DIED &&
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

/* A launcher cancels a step after any failure. */
static bool is_bare_cancel(const struct triage_finding *finding)
{
    return has_role(finding, ROLE_CASCADE) && finding->rule->cause == CAUSE_CANCELLED;
}

/* Nodes that are out of service, or that a job does not let go of, explain a wait. */
static bool explains_wait(enum cause cause)
{
    return cause == CAUSE_NODE_UNAVAILABLE || cause == CAUSE_NODE_FAILURE || cause == CAUSE_UNKILLABLE;
}

static bool says_more_than_statement(const struct triage_finding *finding, enum cause stated)
{
    if (finding->loose || !finding->rule || has_role(finding, ROLE_WARNING) || is_bare_cancel(finding))
        return false;
    if (finding->rule->cause == CAUSE_WAITING)
        return !explains_wait(stated);
    return finding->rule->cause != CAUSE_UNKNOWN;
}

/* A launcher ends the other tasks when one has failed. */
static bool cleans_up_after(const struct triage *triage, const struct triage_finding *kill,
                            const struct triage_finding *failure)
{
    return has_role(kill, ROLE_CASCADE) && kill->rule->cause == CAUSE_UNKNOWN && has_role(failure, ROLE_CASCADE) &&
           failure->rule->cause == CAUSE_APP_CRASH && failure->paste == kill->paste && failure->first < kill->first &&
           term_in(triage->rules, "asked-to-end", kill->text);
}

/* Nobody asks why their own Ctrl-C ended a run. */
static bool gives_up_on(const struct triage *triage, const struct triage_finding *cancel,
                        const struct triage_finding *error)
{
    if (!cancel->rule || cancel->rule->cause != CAUSE_CANCELLED || !error->rule || !error->printed)
        return false;
    enum cause cause = error->rule->cause;
    return error->first < cancel->first && !has_role(error, ROLE_WARNING) && cause != CAUSE_UNKNOWN &&
           cause != CAUSE_CANCELLED && term_in(triage->rules, "interrupt", cancel->text);
}

/* What a ticket shows is gathered from several places, so some findings make way whatever their tier. */
static bool yields_to(const struct triage *triage, const struct triage_finding *finding,
                      const struct triage_finding *other)
{
    if (finding->loose)
        return says_more_than_statement(other, finding->rule->cause);
    if (is_guess(finding) && finding->rule->cause == CAUSE_APP_CRASH && has_role(other, ROLE_WARNING))
        return other->rule->cause != CAUSE_BENIGN && !other->warned && other->paste == finding->paste;
    if (has_flag(finding, RULE_PENDING))
        return is_failure(other);
    if (cleans_up_after(triage, finding, other) || gives_up_on(triage, finding, other))
        return true;
    if (finding->warned && finding->rule->tier < TIER_DECISIVE && !other->warned && is_failure(other) &&
        other->rule->cause != CAUSE_UNKNOWN && other->stream == finding->stream && other->offset > finding->offset)
        return true;
    if (triage_is_last_resort(finding->rule) && has_flag(other, RULE_STOP) && other->rule->tier >= TIER_LIMIT &&
        !has_flag(other, RULE_TICKET))
        return true;
    if (other->rule && other->rule->cause == CAUSE_WAITING && finding->rule && explains_wait(finding->rule->cause))
        return false;
    if (has_flag(finding, RULE_GENERAL) && !finding->printed) /* the poster's own diagnosis */
        return other->rule && !has_role(other, ROLE_WARNING) && other->rule->cause != CAUSE_UNKNOWN &&
               (has_flag(finding, RULE_VAGUE) || !has_flag(other, RULE_VAGUE)) &&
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
    if (triage->poster.went_well &&
        (has_role(finding, ROLE_CASCADE) || finding->loose || triage_is_last_resort(finding->rule) ||
         (has_flag(finding, RULE_TICKET) && finding->rule->cause == CAUSE_CANCELLED)))
        return true;
    if (has_flag(finding, RULE_PENDING) && has_flag(finding, RULE_LAST_RESORT) && !finding->printed &&
        says(triage, "headline-failure"))
        return true;
    VEC_EACH (other, triage->findings)
        if (supersedes(other, finding) || (!supersedes(finding, other) && yields_to(triage, finding, other)))
            return true;
    return false;
}

static struct triage_finding *choose_root(struct triage *triage)
{
    struct clue *clues = xcalloc(triage->findings.n + 1, sizeof *clues);
    size_t *numbers = xcalloc(triage->findings.n + 1, sizeof *numbers), count = 0;
    bool known = false;
    VEC_EACH (finding, triage->findings)
        known |= has_role(finding, ROLE_WARNING) ? triage->poster.went_well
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

/* Whether the finding can be the reason for the aborts that begin with `first`. */
static bool explains_abort(const struct triage_finding *finding, int64_t first)
{
    if (!finding->rule || finding->bygone || finding->warned || has_role(finding, ROLE_WARNING))
        return false;
    if (!is_guess(finding))
        return finding->rule->cause == CAUSE_LAUNCH && finding->printed && finding->first < first;
    return triage_guesses_network(finding->rule) || finding->first < first;
}

/* An abort says less than the error that led to it, even one that no rule knows. The program's own comes last. */
static struct triage_finding *reason_for(struct triage *triage, struct triage_finding *root)
{
    if (!root || !triage_only_gave_up(root->rule))
        return root;
    int64_t first = root->first;
    VEC_EACH (finding, triage->findings)
        if (triage_only_gave_up(finding->rule))
            first = MIN(first, finding->first);
    if (term_in(triage->rules, "reason-below", root->text))
        first = INT64_MAX;
    struct triage_finding *reason = NULL;
    VEC_EACH (finding, triage->findings)
        if (explains_abort(finding, first) &&
            (!reason || (reason->rule->cause == CAUSE_APP_CRASH && finding->rule->cause != CAUSE_APP_CRASH)))
            reason = finding;
    return reason ? reason : root;
}

static struct triage_finding *marked_root(struct triage *triage)
{
    VEC_EACH (finding, triage->findings)
        if (finding->bearing == BEARING_DECISIVE)
            return finding;
    return NULL;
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
    if (has_role(finding, ROLE_WARNING) || (finding->warned && !root->warned))
        return BEARING_WARNING;
    if (!finding->rule || !root->rule || has_role(root, ROLE_WARNING))
        return has_role(finding, ROLE_CASCADE) ? BEARING_FALLOUT : BEARING_APART;
    if (has_role(finding, ROLE_CASCADE))
        return BEARING_FALLOUT;
    if (finding->rule->cause == root->rule->cause)
        return BEARING_AGREES;
    if (has_flag(finding, RULE_STOP))
        return BEARING_FALLOUT;
    if (finding->rule->cause == CAUSE_WAITING && explains_wait(root->rule->cause) && !has_flag(root, RULE_PENDING))
        return BEARING_FALLOUT;
    bool earlier = finding->stream == root->stream && finding->offset < root->offset;
    if (has_flag(root, RULE_STOP) && finding->paste == root->paste && !earlier)
        return BEARING_FALLOUT;
    return is_specific(finding) || has_flag(finding, RULE_PENDING) || (earlier && has_flag(finding, RULE_SURVIVABLE))
               ? BEARING_APART
               : BEARING_FALLOUT;
}

/* The poster went on to paste another failure, which the job may have lived to meet. */
static bool comes_later(const struct triage_finding *other, const struct triage_finding *root)
{
    return root->rule->tier <= TIER_SPECIFIC && other->paste > root->paste && other->printed &&
           has_role(other, ROLE_ROOT) && !has_flag(other, RULE_TICKET | RULE_LAST_RESORT | RULE_PENDING) &&
           other->rule->tier >= TIER_CRASH && other->rule->cause != root->rule->cause;
}

static enum doubt doubt_of(const struct triage *triage, const struct triage_finding *root)
{
    bool went_well = triage->poster.went_well;
    if (!root || !root->rule) {
        if (went_well)
            return DOUBT_WENT_WELL;
        if (root)
            return DOUBT_UNKNOWN_ERROR;
        return triage->is_output && triage->findings.n ? DOUBT_RAN_ON : DOUBT_NO_MESSAGE;
    }
    if (is_guess(root))
        return DOUBT_GUESSED;
    if (has_role(root, ROLE_WARNING))
        return went_well && root->rule->cause == CAUSE_BENIGN ? DOUBT_NONE : DOUBT_ONLY_WARNINGS;
    if (has_role(root, ROLE_CASCADE) || root->rule->cause == CAUSE_UNKNOWN)
        return DOUBT_ONLY_FALLOUT;
    if (went_well && root->rule->cause != CAUSE_BENIGN)
        return DOUBT_OUTLIVED;
    if (root->loose || (has_flag(root, RULE_GENERAL) && has_flag(root, RULE_TICKET) && !root->printed))
        return DOUBT_POSTERS_WORD;
    if (has_flag(root, RULE_GENERAL))
        return DOUBT_GENERAL;
    VEC_EACH (other, triage->findings)
        if (other->bearing == BEARING_APART && is_specific(other) && !supersedes(root, other) &&
            other->rule->tier >= root->rule->tier && !rule_beats(root->rule, other->rule))
            return DOUBT_RIVAL;
    VEC_EACH (other, triage->findings)
        if (comes_later(other, root))
            return DOUBT_RIVAL;
    return DOUBT_NONE;
}

static enum cause cause_of(const struct triage *triage, const struct triage_finding *root)
{
    if (!root || !root->rule)
        return triage->poster.went_well ? CAUSE_BENIGN : CAUSE_UNKNOWN;
    const struct poster *poster = &triage->poster;
    if (root->rule->cause == CAUSE_BENIGN && poster->went_wrong && says(triage, "went-wrong") &&
        !poster->asks_if_it_matters)
        return CAUSE_UNKNOWN;
    return is_bare_cancel(root) && triage->prose.n && !says(triage, "cancelled-it") ? CAUSE_UNKNOWN : root->rule->cause;
}

/* That something works makes a ticket harmless only if a message is all that troubles the poster. */
static bool is_about_a_message(const struct triage *triage)
{
    bool printed = false;
    VEC_EACH (finding, triage->findings) {
        if (finding->rule && (finding->rule->cause == CAUSE_WAITING || explains_wait(finding->rule->cause)) &&
            !finding->printed)
            return false;
        printed |= finding->printed || !finding->rule;
    }
    return printed || says(triage, "a-message") || says(triage, "asks-if-it-matters");
}

static void hear_poster(struct triage *triage)
{
    struct poster *poster = &triage->poster;
    VEC_EACH (finding, triage->findings) /* whatever went well, it was not the run that left such a line */
        poster->went_well &= !has_role(finding, ROLE_CASCADE) || has_flag(finding, RULE_SURVIVABLE | RULE_GENERAL);
    if (triage->is_output)
        return;
    poster->went_well = poster->went_well && is_about_a_message(triage);
    poster->runs_cluster =
        (says(triage, "runs-the-cluster") || shows(triage, "admin-command")) && !says(triage, "has-an-admin");
    poster->cannot_delete = says(triage, "cannot-delete");
    poster->asks_if_it_matters = says(triage, "asks-if-it-matters");
    poster->asks_whose_fault = says(triage, "asks-whose-fault");
    poster->asks_if_memory = says(triage, "asks-if-memory");
    poster->asks_when = says(triage, "asks-when");
    poster->asks_to_delete = says(triage, "asks-to-delete");
}

static bool has_record(const struct triage *triage)
{
    VEC_EACH (job, triage->jobs)
        if (job->state)
            return true;
    return shows(triage, "job-record");
}

static bool has_printed_line(const struct triage *triage)
{
    VEC_EACH (finding, triage->findings)
        if ((finding->printed && !has_flag(finding, RULE_TICKET)) || !finding->rule || is_guess(finding))
            return true;
    return false;
}

/* Whether the trouble is with a command or a daemon, so that there is no job to ask about. */
static bool is_without_job(const struct triage *triage)
{
    enum cause cause = triage->cause;
    return !triage->jobs.n && (cause == CAUSE_BAD_REQUEST || cause == CAUSE_NODE_CONFIG ||
                               cause == CAUSE_DAEMON_COMMS || cause == CAUSE_AUTH || says(triage, "about-a-daemon"));
}

/* The poster tells of a faulty node, and not of a job. */
static bool reports_node(const struct triage *triage)
{
    const struct triage_finding *root = triage->decisive;
    return triage->nodes.n && !triage->jobs.n && root && root->rule && root->rule->owner == OWNER_ADMIN &&
           !root->printed;
}

static unsigned lacks_of(const struct triage *triage)
{
    enum cause cause = triage->cause;
    bool lacks[LACK_COUNT] = {0};
    bool is_whole = triage->attachments || triage->is_output;
    bool printed = has_printed_line(triage) || is_whole;
    bool has_script = shows(triage, "script");
    if (is_without_job(triage)) {
        lacks[LACKS_MESSAGE] = !printed;
        lacks[LACKS_SCRIPT] = cause == CAUSE_BAD_REQUEST && !has_script;
    } else if (cause == CAUSE_WAITING || cause == CAUSE_NODE_UNAVAILABLE || cause == CAUSE_UNKILLABLE ||
               cause == CAUSE_NODE_FAILURE) {
        lacks[LACKS_JOB_ID] = !triage->jobs.n && (cause == CAUSE_WAITING || !triage->nodes.n);
        lacks[LACKS_STATUS] = cause == CAUSE_WAITING && !has_record(triage);
    } else if (reports_node(triage)) {
        lacks[LACKS_MESSAGE] = !printed;
    } else if (cause != CAUSE_BENIGN) {
        lacks[LACKS_JOB_ID] = !triage->jobs.n && !triage->poster.runs_cluster;
        lacks[LACKS_ATTACHMENT] = !triage->attachments && triage->doubt == DOUBT_NO_MESSAGE && says(triage, "attached");
        lacks[LACKS_OUTPUT] = !printed && !lacks[LACKS_ATTACHMENT] && !says(triage, "no-output");
        lacks[LACKS_EARLIER_LINES] = printed && !is_whole && triage->doubt != DOUBT_GENERAL;
        lacks[LACKS_SCRIPT] = !has_script && cause != CAUSE_DISK_FULL && cause != CAUSE_FILESYSTEM;
        lacks[LACKS_RECORD] = !has_record(triage) && (cause == CAUSE_UNKNOWN || cause == CAUSE_LAUNCH);
        lacks[LACKS_HOW_OFTEN] = triage->prose.n && cause == CAUSE_UNKNOWN && !says(triage, "says-how-often") &&
                                 !(triage->lead && triage->lead->works.n);
    }
    unsigned bits = 0;
    for (size_t i = 0; i < LACK_COUNT; i++)
        bits |= (unsigned)lacks[i] << i;
    return bits;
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
        bool echo = finding->bearing != BEARING_DECISIVE &&
                    (finding->loose || (!triage->doubt && triage_is_last_resort(finding->rule)));
        for (size_t i = 0; i < kept && !is_specific(finding); i++)
            echo |= str_eq(triage->findings.at[i].text, finding->text);
        if (!echo)
            triage->findings.at[kept++] = *finding;
    }
    triage->findings.n = kept;
}

static bool shows_signal(const struct triage *triage)
{
    VEC_EACH (exit, triage->exits)
        if (exit->signal)
            return true;
    return false;
}

/* The rule for a kill or a cancel says where to look next. */
static bool has_no_step_of_its_own(const struct triage *triage)
{
    const struct triage_finding *root = triage->decisive;
    if (triage->cause != CAUSE_UNKNOWN)
        return triage->doubt == DOUBT_ONLY_FALLOUT || triage->doubt == DOUBT_WENT_WELL;
    return !root || !has_role(root, ROLE_CASCADE) ||
           (root->rule->tier == TIER_EXIT && !is_bare_cancel(root) && !shows_signal(triage));
}

static void find_subject(struct triage *triage)
{
    const struct triage_finding *root = triage->decisive;
    struct evidence evidence = {.signature = root->signature, .text = root->text};
    evidence.clue.rule = is_guess(root) ? NULL : root->rule;
    struct buf subject = {0};
    problem_subject(&subject, &evidence, triage->sender);
    triage->subject = buf_move(&triage->arena, &subject);
}

void triage_conclude(struct triage *triage)
{
    hear_poster(triage);
    VEC_SORT(triage->findings, by_place);
    struct triage_finding *root = triage->is_output ? marked_root(triage) : reason_for(triage, choose_root(triage));
    root = root ? root : choose_warning(triage);
    VEC_EACH (finding, triage->findings)
        finding->bearing = root ? bearing_of(finding, root) : BEARING_WARNING;
    triage->cause = cause_of(triage, root);
    triage->doubt = doubt_of(triage, root);
    bool has_root = root != NULL;
    VEC_SORT(triage->findings, by_place);
    drop_echoes(triage);
    triage->decisive = has_root ? triage->findings.at : NULL;
    if (has_root && !triage->is_output)
        find_subject(triage);
    if (!triage->poster.went_well || triage->doubt == DOUBT_WENT_WELL)
        triage->lead =
            leads_best(triage->rules, buf_str(&triage->prose), triage->cause, has_no_step_of_its_own(triage));
    if (!triage->doubt && triage->lead && triage->lead->cause != triage->cause)
        triage->lead = NULL;
    triage->lacks = triage->doubt ? lacks_of(triage) : 0;
}
