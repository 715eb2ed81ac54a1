#include "diagnose/classify.h"

#include "core/hostlist.h"
#include "patterns/secrets.h"

bool classify_system_line(struct matcher *matcher, struct str text, struct match *match)
{
    if (!matcher_best(matcher, text, IN_DAEMON_LOG, match))
        return false;
    /* What is a job's own error in its output says nothing here: a node's lines are full of such words. */
    const struct rule *rule = match->rule;
    bool of_node = rule->flags & (RULE_DAEMON | RULE_FAULT) || !cause_is_users_own(rule->cause);
    if (rule->site || (of_node && !(rule->flags & RULE_GENERAL)))
        return true;
    *match = (struct match){0};
    return false;
}

/* A task stays itself where the text has only its array's number. */
static bool names_another_job(const struct fact *line, struct str id, struct job_id *named)
{
    if (!id.n || line->flags & FACT_UNTRUSTED || (!job_id_eat(&id, named) && !job_id_parse(id, named, NULL)))
        return false;
    return named->number != line->job.number || (line->job.form == JOB_PLAIN && named->form != JOB_PLAIN);
}

void classify_as(struct fact *line, const struct match *match, struct mined_signature *mined)
{
    if (!match->rule) {
        mined->template.n = 0;
        template_of(&mined->template, line->text);
        mined->id = mined_id_of(buf_str(&mined->template));
        line->signature = str_of(mined->id.text);
        line->flags &= ~FACT_BY_RULE;
        return;
    }
    line->signature = str_of(match->rule->id);
    struct job_id job;
    bool other_job = names_another_job(line, match->job, &job);
    bool other_nodes = hostlist_count(match->node) > 0 && !str_eq(match->node, line->nodes);
    if (other_job || other_nodes) {
        line->given_job = line->job.number + 1;
        line->given_nodes = line->nodes;
    }
    if (other_job)
        line->job = job;
    if (other_nodes)
        line->nodes = match->node;
}

static bool find_rule(const struct fact *line, struct matcher *matcher, struct match *match)
{
    const struct source_info *source = line->stream ? NULL : source_find(line->source);
    if (source && source->role == LOG_OF_SYSTEM)
        return classify_system_line(matcher, line->text, match);
    return matcher_best(matcher, line->text, line->stream ? IN_OUTPUT : IN_DAEMON_LOG, match);
}

static void undo_groups(struct fact *line)
{
    if (!line->given_job)
        return;
    if (line->job.number != line->given_job - 1)
        line->job = (struct job_id){.number = (line->given_job - 1) & JOB_NUMBER_MAX};
    line->nodes = line->given_nodes;
    line->given_job = 0;
    line->given_nodes = STR("");
}

bool classify_again(struct fact *line, struct matcher *matcher, const struct ruleset *rules,
                    struct mined_signature *mined)
{
    const struct rule *old = ruleset_find(rules, line->signature);
    if (line->flags & FACT_STATED || !line->text.n || (old && !old->patterns.n))
        return true;
    struct match match = {0};
    if (!find_rule(line, matcher, &match)) {
        /* The excerpt of a long line, or one with a secret masked, may have lost what its rule matched. */
        if (old && (line->text.n > EXCERPT_LIMIT - 8 || str_has(line->text, "***")))
            return true;
        if (line->flags & FACT_BY_RULE)
            return false;
    }
    /* A line that names many nodes is stored once for each. */
    struct fact placed = *line;
    undo_groups(line);
    classify_as(line, &match, mined);
    if (!line->job.number && !placed.job.number && placed.nodes.n && hostlist_has(line->nodes, placed.nodes))
        line->nodes = placed.nodes;
    return true;
}
