# Bash completion for logq. The program itself is asked for its commands, options and names.
# Names come from logs, so they never go through `compgen -W` or eval, and only plain ones are offered.

_logq_ask() {
    timeout 2 "$program" "${settings[@]}" "$@" </dev/null 2>/dev/null
}

# The first column of a list.
_logq_column() {
    _logq_ask "$@" --csv | sed '1d; s/,.*//'
}

# The names that logq lists when it is given a wrong one.
_logq_choices() {
    "$program" "$@" '?' 2>&1 </dev/null | sed -n 's/, /\n/g; s/.*; choose from //p'
}

_logq_nodes() {
    _logq_column nodes --now latest --since 30d
}

_logq_signatures() {
    _logq_column rules list
    _logq_column --now latest --since 30d
}

_logq_problems() {
    _logq_ask --now latest --since 30d --csv | sed '1d; s/.*,//' | tr ' ' '\n'
}

# Offers the lines of standard input that go on from what is typed after the last comma.
_logq_offer() {
    local name last=${typed##*,}
    while IFS= read -r name; do
        [[ $name && $name == "$last"* && $name != *[^[:alnum:]._-]* ]] && COMPREPLY+=("${typed%"$last"}$name")
    done
}

_logq_files() {
    compopt -o "$1" 2>/dev/null
}

_logq_value() {
    case $1 in
    --node) _logq_offer < <(_logq_nodes) ;;
    --signature) _logq_offer < <(_logq_signatures) ;;
    --problem) _logq_offer < <(_logq_problems) ;;
    --cause | --state | --fault | --by) _logq_offer < <(_logq_choices "${settings[@]}" "$1") ;;
    --user | --account | --partition | --qos) _logq_offer < <(_logq_column --by "${1#--}" --now latest --since 30d) ;;
    --at | --until) _logq_offer < <(printf '%s\n' today yesterday 7d) ;;
    --since) _logq_offer < <(printf '%s\n' 24h 7d 30d yesterday all) ;;
    --now) _logq_offer <<<latest ;;
    --limit) _logq_offer <<<all ;;
    *) case $help in
        *"  $1 DIR "*) _logq_files dirnames ;;
        *"  $1 FILE "* | *"  $1 PROGRAM "*) _logq_files default ;;
        esac ;;
    esac
}

_logq_word() {
    case ${words[0]-}/${words[1]-} in
    / | help/) _logq_offer < <(_logq_ask --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p') ;;
    rules/ | index/) _logq_offer < <(_logq_choices "${settings[@]}" "${words[0]}") ;;
    rules/suggest) _logq_offer < <(_logq_signatures | grep '^m\.') ;;
    ack/*) _logq_offer < <(_logq_nodes && _logq_signatures && _logq_problems) ;;
    index/backup) _logq_files dirnames ;;
    ingest/* | triage/* | mine/* | rules/check) _logq_files default ;;
    esac
}

_logq() {
    local program=${1/#\~\//$HOME/} typed=${COMP_WORDS[COMP_CWORD]} option='' help='' word
    local -a words=() settings=()
    COMPREPLY=()
    [[ $typed == = ]] && typed= # bash splits --node=gpu into three words
    help=$(_logq_ask --help)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $option ]]; then
            [[ $option =~ ^--(index|config|rules)$ ]] && settings+=("$option" "${word/#\~\//$HOME/}")
            option=
        elif [[ $word == --* ]]; then
            [[ $help == *$'\n'"  $word "[[:upper:]]* ]] && option=$word
        elif [[ $word == : || ${#words[@]} -eq 0 && $word != [[:lower:]]* ]]; then
            continue # the rest of a time such as 14:53
        else
            words+=("$word")
            ((${#words[@]} > 1)) || help=$(_logq_ask "$word" --help)
        fi
    done
    if [[ $option ]]; then
        _logq_value "$option"
    elif [[ $typed == -* ]]; then
        _logq_offer < <(sed -n '/^Options/,$s/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
    else
        _logq_word
    fi
    return 0
}

complete -F _logq logq
