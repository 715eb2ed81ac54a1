# What the poster's own sentences say.

# The rest of a clause: no colon, which would bring in a quotation, and no new sentence.
- term: clause-byte
  match:
    - '(?![.?!;] |\b(?:but|only|just|because|since|says?|said|with|get|got)\b)[^:]'
  examples:
    - 'a'

# The start of a line, up to words that the poster denies.
- term: denial
  match:
    - '(?i)\b(?:no (?:sign|trace|mention)s? of|nothing (?:like|about)|rather than|unlike|ruled out)\b(?=.{0,30}$)%{clause-byte}*$'
    - '(?i)(?:n''t|\bnot|\bnever|\bno longer) (?:see|seen|seeing|get|getting|show|mention|contain|say)\b(?=.{0,30}$)%{clause-byte}*$'
    - '(?i)\b(?:is|was|are|were|''s|see|saw|found) (?:no|not(?: an?| the)?) ["''`]?$'
    - '(?i)(?:n''t|\bnot|\bnever) (?:run|ran|running) $'
    - '(?i)\b(?:no|nor|never|without|far from(?: having)?) $'
    - '(?i)\b(?:no|neither|without(?: any)?) (?:[\w-]+,? ){1,3}?n?or (?:an? )?$'
    - '(?i)\b(?:no|not any|without any) (?:obvious|apparent|visible|explicit|further) $'
  examples:
    - 'There is no sign of an'
    - 'I don''t see any'
    - 'It is not an '
    - 'It did not run '
    - 'It ends without '
    - 'There are no MPI or '
    - 'There is no obvious '
  near_misses:
    - 'I don''t see why, but I get'

# What follows a cause's usual words where the poster only asks about them.
- term: question-rest
  match:
    - '\A[^.,:;\n]{0,60}\?'
  examples:
    - ' again?'

# The start of a line, up to words that a question takes for granted.
- term: asks-why
  match:
    - '(?i)\b(?:why|how come)\b[^.?]*$'
  examples:
    - 'Why has my job'

# The start of a line, up to words that the poster only supposes.
- term: supposition
  match:
    - '(?i)\b(?:maybe|perhaps|suspect\w*|guess(?:ed|ing)?|wonder\w*|assumed?|I (?:think|thought|expected))\b(?=.{0,60}$)%{clause-byte}*(?<!["''`(])$'
    - '(?i)\b(?:(?:could|might|can) (?:it|this|that) |(?:might|may|could) )(?:be|have been)\b(?=.{0,60}$)%{clause-byte}*(?<!["''`(])$'
    - '(?i)\b(?:is|was) (?:it|this|that) (?:an?|some)\b(?=.{0,60}$)%{clause-byte}*(?<!["''`(])$'
    - '(?i)\b(?:if|unless|in case|whether|to avoid|to prevent) (?:(?:the|an?|your|it|there|you|job|is|are|runs?) ){0,3}$'
    - '(?i)\b(?:when(?:ever)?|or) an? $'
  examples:
    - 'Maybe there is'
    - 'Could it be that'
    - 'Is this a'
    - 'If the '
    - 'Tell me when a '

# The error shown before these words is past.
- term: mended
  match:
    - '(?i)\b(?:I|we)(?: have|''ve)? (?:fixed|solved|resolved|got (?:past|around))'
    - '(?i)(?<!not |n''t |never )\b(?:fixed|solved|cured) (?:that|this|it)'
    - '(?i)\bafter (?:fixing|solving)'
    - '(?i)\b(?:that|this|which|error) (?:went away|is gone|(?:is|was) (?:fixed|solved))'
  examples:
    - 'I got past that.'
    - 'A new module cured that.'
    - 'After fixing the path'
    - 'That went away.'
  near_misses:
    - 'I have not fixed that.'

# The job ran on after an error. That counts if `onward` follows.
- term: outlived
  match:
    - '(?i)\b(?:that|this|which|first)(?: one)? (?:is|was) harmless'
    - '(?i)\bbut (?:it |the \w+ )?(?:carrie[sd] on|(?:keeps|kept) (?:going|running)|continue[sd] (?:to run|anyway))'
    - '(?i)\bdo(?:es)?(?:n''t| not) (?:seem|appear) to (?:\w+ )?(?:kill|stop|be fatal|matter)'
    - '(?i)\balso (?:appears|shows up|happens) in (?:good|successful|runs that (?:work|finish))'
    - '(?i)\b(?:job|run|program|it) (?:\w+ ){0,2}?(?:survives?|survived|gets past|got past|recovers?|recovered)\b'
    - '(?i)\b(?:is|are|was|were)(?: not|n''t) fatal\b'
  examples:
    - 'The first one is harmless.'
    - 'but it carried on'
    - 'It does not seem to matter.'
    - 'It also appears in good runs.'
    - 'The job gets past these.'
    - 'These are not fatal.'

- term: onward
  match:
    - '(?i)\b(?:now|then|later|eventually|finally|instead|next|further (?:down|on)|at the end|the (?:real|actual|new))\b'
  examples:
    - 'Further on, at the end, now, then, later, eventually, finally, instead, next: the real error'

# The work came out right.
- term: went-well
  match:
    - '(?i)\b(?:results?|outputs?|numbers|energies|answers?)\b[^.\n]{0,30}?\b(?:are|is|look|seem|match|come out)\w* (?:all |to be )?(?:fine|ok|correct|right|good|normal|complete|the (?:same|reference))'
    - '(?i)(?<!not |n''t |never )\b(?:runs?|ran|works?|finish\w*|complete[sd]?|ends?) (?:just )?(?:fine|ok|normally|correctly|successfully|to (?:the end|completion))(?! (?:on|in|with|without|when|for|from|if|until|before|outside|locally|interactively)\b)'
    - '(?i)\b(?:safe to|can (?:I|we|it|this|they|these)(?: safely)?(?: be)?) ignore'
    - '(?i)\b(?:is (?:it|this)|are they) harmless'
    - '(?i)(?:n''t|\bnot) (?:seem to |appear to )?(?:affect|harm|hurt|prevent) (?:the|my|our) (?:normal )?(?:run|job|result|output|calculation|simulation|execution|operation)'
    - '(?i)\b(?:runs?|jobs?|results?|simulations?) (?:is|are|seems?) (?:unaffected|not affected)'
    - '(?i)\b(?:everything|jobs?) still (?:works?|runs?|finish(?:es)?|completes?)[.,]'
    - '(?i)(?<!not |n''t )\b(?:runs?|finish\w*|completes?) without (?:any )?(?:problems?|issues?|trouble),? (?:but|though|although)'
  examples:
    - 'The results look fine.'
    - 'It runs to the end.'
    - 'Is it safe to ignore?'
    - 'Is this harmless?'
    - 'It does not affect the run.'
    - 'The jobs are unaffected.'
    - 'Everything still works.'
    - 'It runs without problems, but'
  near_misses:
    - 'It runs fine on one node.'

# The start of a line, up to praise that is for another run than the one in question.
- term: other-setting
  match:
    - '(?i)\b(?:if|unless|without|in serial|serially|locally|interactively|previously|before|used to|at first|initially)\b(?:(?![.?!] |\b(?:but|though|although|however)\b).)*$'
    - '(?i)\b(?:will|would|should|to|thinks?)\b(?<!seem to|seems to|appear to|appears to|safe to)(?: \w+){0,2} $'
    - '(?i)\b(?:small\w*|other|serial|first|earlier|previous|old(?:er)?|test) (?:\w+ ){1,2}$'
    - '(?i)\b(?:an?|another) (?:\w+ ){1,4}$'
    - '(?i)\bwhen (?:I|we) (?:use|set|change|switch|remove)\b[^.?!]*$'
  examples:
    - 'If I leave that out, it '
    - 'The jobs will '
    - 'The smaller case '
    - 'I have a toy case that '
    - 'When I use the old build it '
  near_misses:
    - 'I wonder if it matters, but it '
    - 'It seems to '

# The poster speaks of something that was printed.
- term: a-message
  match:
    - '(?i)\b(?:warn|messages?\b|errors?\b|print|complain|says\b|noise|lines?\b|stderr|ignor|harmless)'
  examples:
    - 'warning, message, error, printed, complains, says, noise, lines, stderr, ignore, harmless'

# Some of the work did not.
- term: went-wrong
  match:
    - '(?i)^[^:\[\n]*?\b(?:fails?|failing|crash\w*|die[sd]|dying|killed|aborts|hangs?|stuck|stall(?:s|ed)|freezes|stop(?:s|ped)|breaks|blocks|vanish\w*|disappear\w*)\b'
    - '(?i)^[^:\[\n]*?\b(?:job|run|step|task|test|it)s? (?:\w+ ){0,3}?failed\b'
    - '(?i)^[^:\[\n]*?(?:\bnot|n''t|\bnever) (?:run|work|start|finish)(?:s|n?ing)?\b'
    - '(?i)^[^:\[\n]*?\b(?:differs?|(?:wrong|different|strange) (?:results?|answers?|energ\w+|numbers))\b'
  examples:
    - 'The second run dies.'
    - 'The next job failed.'
    - 'It doesn''t start.'
    - 'The results differ.'

# The first line says that jobs ran and failed, so a wait is told of only in passing.
- term: headline-failure
  match:
    - '(?i)\A(?!.*(?:depend|pending|queue|wait|stuck)).*\b(?:fail(?:s|ed|ing)?(?! to)|crash\w*|die[sd]?|killed|abort\w*)\b'
  examples:
    - 'My jobs fail at once'
  near_misses:
    - 'My jobs fail to start'

# Between two statements. What follows `contrary` says the opposite of what precedes it.
- term: statement-end
  match:
    - '[.?!;](?:\s+|$)'
    - '\n'
    - '(?=%{contrary})'
  examples:
    - 'One. Two'
    - "One\ntwo"
    - 'One but two'

- term: contrary
  match:
    - '(?i)\b(?:but|while|whereas|however|yet|although|though|except)\b'
  examples:
    - 'but while whereas however yet although though except'

- term: clause-end
  match:
    - '(?:, | and |: | - )'
  examples:
    - 'one, two and three: four - five'

- term: negation
  match:
    - '(?<!not |n''t |never |longer |nothing )'
  examples:
    - 'works'

# A clause that says that something works.
- term: works
  match:
    - '(?i)%{negation}\b(?:work(?:s|ed)|succeed(?:s|ed)?|pass(?:es|ed)|completes|finishes|survives?|fine|okay|ok|perfectly|flawless\w*|successful\w*|smoothly|happily)\b'
    - '(?i)%{negation}\b(?:work|pass|complete|finish|start|run|runs|ran|starts)(?: (?:well|normally|correctly|properly|through|to completion|as expected|for (?:years|months))\b|[\s,]*$)'
    - '(?i)(?<=s |they )work\b'
    - '(?i)\b(?:no|without(?: any| an?)?) (?:problems?|issues?|trouble|complaint|hitch)\b'
    - '(?i)\b(?:go(?:es)?|went|gets?|got) through\b'
    - '(?i)\bused to (?:work|run)\b'
    - '(?i)\b(?:I|we) can (?:run|start|submit)\b'
    - '(?i)\b(?:avoids?|cures?|fixes) (?:it|this|the (?:problem|error|crash))\b'
  examples:
    - 'It is fine.'
    - 'It ran for years.'
    - 'Small cases work with it.'
    - 'I had no problems.'
    - 'The small case goes through.'
    - 'This used to work.'
    - 'I can run it.'
    - 'Fewer ranks avoid it.'
  near_misses:
    - 'It never works.'

# A clause that says that something fails.
- term: fails
  match:
    - '(?i)\b(?:fail|crash|abort|segfault|hang|stall|freez|deadlock|terminat|misbehav)\w*'
    - '(?i)\b(?:die[sd]?|dying|killed|stuck|hung|stops|stopped|breaks?|broken?|blocks|quits|falls over|bombs|times out|sits there)\b'
    - '(?i)(?:n''t|\bnot|\bnever|\bno longer|\bcannot|\bunable to|\bnothing) (?:\w+ )?(?:run|work|start|finish|get|launch|complete|succeed)\w*'
    - '(?i)(?:n''t|\bnot)\s*$'
    - '(?i)(?<!\bno |without |without any )\b(?:errors?|problems?|trouble)\b'
  examples:
    - 'It crashes.'
    - 'sits there, dies, dying, killed, stuck, hung, stops, stopped, breaks, broken, blocks, quits, falls over, bombs, times out'
    - 'It does not even start.'
    - 'Two do not'
    - 'I get an error.'
  near_misses:
    - 'There are no errors.'

# With this, a clause that tells of a failure implies that the rest works.
- term: only-then
  match:
    - '(?i)\b(?:only|as soon as|once|whenever|the moment|beyond|above|more than)\b'
  examples:
    - 'only, as soon as, once, whenever, the moment, beyond, above, more than'

# With this, a clause says that the setting makes no difference.
- term: either-way
  match:
    - '(?i)\b(?:also|even|too|as well|both|either|whether|regardless|no matter|still|alike)\b'
  examples:
    - 'also, even, too, as well, both, either, whether, regardless, no matter, still, alike'

- term: adjectives
  match:
    - '(?:(?!(?:on|in|at|for|to|under|with|using|across|over|via|from|and|that|my) )[\w-]+ ){0,3}?'
  examples:
    - 'small'

# The poster runs the cluster, and so wants an admin's steps.
- term: runs-the-cluster
  match:
    - '(?i)\bI(?:''m| am) (?!not )(?:\w+ ){0,3}?(?:sys)?admin(?:istrator)?\b(?!'')'
    - '(?i)\b(?:I|we) (?:administer|manage|maintain|operate|run|look after) (?:an?|the|our|this) %{adjectives}cluster'
    - '(?i)\b(?:my|our) users\b'
    - '(?i)\b(?:I|we)(?:''ve|''m|''re| have| am| are)? (?:just |recently |been |trying to )*(?:install|set(?:ting)? up|upgrad|deploy|configur|commission|reinstall|reboot)\w* %{adjectives}(?:slurm\w*|torque|(?:open)?pbs\w*|maui|lsf|sge|grid ?engine|munge\w*|cluster|system|nodes?|controller)\b'
    - '(?i)\b(?:my|our) (?:slurm|gres|cgroup|slurmdbd|maui)\.(?:conf|cfg)\b'
    - '(?i)\bI (?:have root|drained|resumed|undrained)\b'
  examples:
    - 'I am the new sysadmin here.'
    - 'We run a small cluster.'
    - 'One of our users reports it.'
    - 'We have just upgraded Slurm.'
    - 'Here is my slurm.conf.'
    - 'I resumed it twice.'
  near_misses:
    - 'I am not the admin here.'
    - 'I installed the solver on our cluster.'
    - 'I am not an administrator of it.'

# The poster has someone else who does.
- term: has-an-admin
  match:
    - '(?i)\b(?:our|my|the) (?:cluster |system |site )?(?:(?:sys)?admin(?:istrator)?s?|support)(?: \w+)? (?:says?|said|told|ha[sd]|do(?:es)?n''t|can''t|thinks?)'
    - '(?i)\b(?:not|n''t) (?:an? |the |have )(?:sys)?(?:admin|root)'
  examples:
    - 'Our admins say no.'
    - 'I do not have root.'

# The trouble is with the scheduler itself, not with a job.
- term: about-a-daemon
  match:
    - '(?i)\b(?:slurm(?:ctl|db)?d|munged?|pbs_(?:server|mom|sched)|sge_(?:execd|qmaster)|[ms]batchd)\b'
  examples:
    - 'slurmd, munged, pbs_mom, sge_execd or sbatchd does not start'

- term: cancelled-it
  match:
    - '(?i)\b(?:I|we)(?: had to| have| then| just)* (?:s?cancel\w*|qdel\w*|bkill\w*|kill(?:ed)?|deleted?)\b'
  examples:
    - 'Then I cancelled it.'
  near_misses:
    - 'I did not cancel it.'

# The poster cannot get rid of a job.
- term: cannot-delete
  match:
    - '(?i)(?:can''t|cannot|can not|unable to|not able to|won''t let me|no way to) (?:\w+ )?(?:kill|delete|cancel|remove|purge|get rid of|qdel|bkill|scancel)\b'
    - '(?i)\b(?:job|it) (?:does not|doesn''t|won''t|will not|never) (?:terminate|end|go away|die|disappear)s?\b'
  examples:
    - 'I am unable to kill it.'
    - 'The job won''t go away.'

- term: says-how-often
  match:
    - '(?i)\b(?:always|every time|each time|reproducibl\w+|consistently|whenever)'
    - '%{now-and-then}'
  examples:
    - 'always, every time, each time, reproducibly, consistently, whenever'
    - 'It fails at random.'

- term: now-and-then
  match:
    - '(?i)\b(?:sometimes|occasional\w*|random\w*|intermittent\w*|sporadic\w*|arbitrar\w+|now and then|from time to time|at times)'
    - '(?i)\b(?:one|\d+) (?:jobs? |runs? )?(?:in|out of) (?:\d+|three|four|five|six|ten|\w+teen|\w+ty)\b'
    - '(?i)\bsome (?:of (?:my|the|our) )?(?:\w+ )?(?:jobs|runs)\b'
  examples:
    - 'sometimes, occasionally, randomly, intermittent, sporadic, arbitrarily, now and then, from time to time, at times'
    - 'One job in ten dies.'
    - 'Some of my jobs die.'

- term: attached
  match:
    - '(?i)\b(?:attached|attachments?|enclosed)\b'
  examples:
    - 'attached, attachment, enclosed'

- term: no-output
  match:
    - '(?i)\b(?:no|empty) (?:output|log|error)(?: file| message)?s?\b'
    - '(?i)\b(?:output|log|error)(?: file)?s? (?:is|are|stays?|remains?) empty'
    - '(?i)\bwithout (?:\w+ing )?(?:any |an? )?(?:error|message|output|log)'
    - '(?i)(?:\bnot|n''t) (?:return|produce|create|write|give|leave|get(?:ting)?) any (?:\w+ ){0,3}?(?:output|log|error)'
    - '(?i)(?:\bnothing|n''t \w+ anything) (?:\w+ )?in (?:any of )?(?:the|my) (?:\w+ )?(?:logs?|output|error file)'
  examples:
    - 'There is no output file.'
    - 'The error file is empty.'
    - 'It ends without any message.'
    - 'There is nothing useful in the logs.'
    - 'It does not write any output.'

# The questions that a reply answers first.
- term: asks-if-it-matters
  match:
    - '(?i)\b(?:can|may|should|safe to) (?:I |we |it |this |they )?(?:\w+ )?(?:ignore|worry)[^.?]{0,40}\?'
    - '(?i)\bdo(?:es)? (?:I need to (?:care|worry)|(?:it|this|that) matter)[^.?]{0,40}\?'
    - '(?i)\b(?:is|are) (?:it|this|that|they|these) (?:\w+ ){0,2}?(?:normal|serious|harmless|fatal|a problem|expected|significant|dangerous)[^.?]{0,60}\?'
  examples:
    - 'May I ignore these?'
    - 'Does it matter?'
    - 'Is this normal?'

- term: asks-whose-fault
  match:
    - '(?i)\b(?:code|program|script|set-?up|input|my (?:fault|side|end|mistake)|me)\b[^.?]{0,12}\bor\b[^.?]{0,30}?\b(?:cluster|system|machine|admin\w*|hardware|node|yours?)\b'
    - '(?i)\b(?:cluster|system|machine|hardware|node)\b[^.?]{0,12}\bor\b[^.?]{0,20}?\b(?:code|program|script|me)\b'
    - '(?i)\b(?:am I doing|did I do|have I done) (?:something|anything) wrong'
  examples:
    - 'Is it my code or the cluster?'
    - 'Is it the node or my script?'
    - 'Did I do something wrong?'

- term: asks-if-memory
  match:
    - '(?i)\b(?:is|could|might|do|would|should|suspect\w*|suspicious|maybe|perhaps)\b[^.?]{0,30}\b(?:more memory|memory (?:problem|issue)|out of memory)'
  examples:
    - 'Do I need more memory?'

- term: asks-when
  match:
    - '(?i)\b(?:when|how long|how soon)\b[^.?]{0,50}\b(?:start|run|wait|be back|return|take)[^.?]{0,30}\?'
  examples:
    - 'When will it start?'

- term: asks-to-delete
  match:
    - '(?i)\b(?:shall|should|must|do) I (?:have to |need to |just )?(?:kill|cancel|delete|qdel|scancel|bkill|resubmit)\b[^.?]{0,40}\?'
  examples:
    - 'Should I cancel and resubmit?'
