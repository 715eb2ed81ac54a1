/* job_markers.h - texts that are no failure, but at which the reader of job output must stop: they name the job, or
 * begin LSF's report. The prefilter finds them along with the rules' literals. */
#ifndef LOGQ_JOB_MARKERS_H
#define LOGQ_JOB_MARKERS_H

#define JOB_MARKERS                                                                                                    \
    "*** JOB \n*** STEP \n in StepId=\n event(s) in step \n/slurm_script: \n/mom_priv/jobs/\n/.lsbatch/\n"             \
    "Sender: LSF System\nSender: OpenLava\nSubject: Job \n> was submitted from host <\n# LSBATCH: User input\n"        \
    "Read file <\n"

#endif
