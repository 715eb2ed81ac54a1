/* secrets.c - a secret is known by what stands before it (a name, an option, a URL's user) or by its own shape. */
#include "patterns/secrets.h"

#include "core/text.h"
#include "patterns/regex.h"
#include "patterns/stems.h"

/* Every match of `secret` holds one of these, in some letter case, or is a URL with a user. Few lines do, and they
 * alone are searched. */
static const char *const telling[] = {
    "pass",   "pwd",       "pw=",    "pw =",       "pw\"",       "pw'",        "pw\\",       "secret",     "token",
    "jwt",    "auth",      "cookie", "credential", "bearer",     "session",    "_key",       "-key",       " key",
    "?key",   "&key",      "apikey", "accesskey",  "privatekey", "accountkey", "licensekey", "licencekey", "masterkey",
    "sig=",   "signature", "@tcp(",  "thin:",      "hooks.",     "mysql",      "mariadb",    "curl",       "login",
    "redis-", "smbclient", "mongo",  "ldap",       "ipmi",       "sqlplu",     "lftp",       "sqlcmd",     "identified",
    "akia",   "asia",      "ghp_",   "gho_",       "ghu_",       "ghs_",       "ghr_",       "b_pat_",     "glpat",
    "hf_",    "sk-",       "xox",    "aiza",       "eyj",        "munge:",     NULL};
static struct stems stems = {.words = telling};

#define ESCAPED_QUOTE "&(?:quot|apos|#3[49]|#x2[27]);|%2[27]|\\\\+(?:u002[27]|x2[27]|04[27])"
#define QUOTE "(?:\\\\*[\"'`]|" ESCAPED_QUOTE "|\xe2\x80[\x98\x99\x9c\x9d])"
/* Between two arguments of a command, as typed or as a list. */
#define GAP "(?:" QUOTE " ?, *|" QUOTE "?\\s+)"
#define PASSWORD                                                                                                       \
    "(?i:pass(?:word|wd|phrase|code)|secret|(?:api|access|private|auth|account|licen[sc]e|master)[-_ ]?key)"
#define NAME "(?:" PASSWORD "|(?i:token(?!iz)|[-_](?:pass|key|jwt|auth)(?![a-z])|pwd(?!=/)|sessionid))[\\w-]{0,20}"
/* Common words, which tell only before an equals sign or as a quoted key. */
#define WEAK_NAME "(?i:(?<![a-z])(?:pass|pw|auth|jwt|credentials?|session))"
#define ASSIGNS QUOTE "?[\\])]?\\s*(?::?=>?|:|<<?-|%3[ADad])\\s*+(?!No such file|Permission denied)"
#define OPTION(programs, option) "\\b(?:" programs ")\\b.{0,200}?[\\s'\"](?:" option ")"

/* A branch ends where a value starts. What its group 1 takes is a secret whose end the pattern knows. */
/* clang-format off */
static struct regex secret = {.source = "(?|"
    /* password=x, "token": ["x"], <secret>x */
    NAME ASSIGNS "|" WEAK_NAME "(?:\\s?=\\s*|" QUOTE "\\s*:\\s*)|<[\\w:-]{0,20}" NAME ">([^<]+)"
    "|" NAME QUOTE "(?:, *" QUOTE "|\\s+)(?i:value)" ASSIGNS
    /* --password x, ['--token', 'x'], ('secret', 'x'), setenv MY_TOKEN x */
    "|(?<![\\w-])--?[\\w-]{0,20}(?:" NAME "|pass|auth)" GAP "(?!" QUOTE "?--)|\\(" QUOTE "[\\w-]{0,20}" NAME QUOTE ", *"
    "|\\b(?:setenv|set) [\\w.-]{0,30}" NAME "\\s+"
    /* in a sentence */
    "|" PASSWORD "(?: (?:is|was|provided|given|for \\S+):\\s*|(?: is| was)? (?=" QUOTE "|\\S*\\d))"
    "|(?i:token)(?: is)? (?=" QUOTE "?(?=[\\w.+/-]*\\d)[\\w.+/-]{8})|(?i:identified by) "
    /* HTTP headers */
    "|(?i:authorization|cookies?)(?:" QUOTE ", *|" ASSIGNS ")(?:(?=[bu]?" QUOTE "|[\\[{(])|(?:(?:Basic|Bearer) )?([^\"']+))"
    "|(?i:bearer)(?: +|%20)([\\w.~+/=-]{8,})"
    /* URLs and connection strings */
    "|://[^\\s/:]*:(?!\\d+/)([^\\s\"']+)(?=@)|://([\\w-]{20,})(?=@)|:([^\\s:]+)(?=@tcp\\()"
    "|(?i:[?&](?:sig|signature|key)|x-(?:amz|goog)-signature)=|(?:thin:|sqlplus(?: -\\w+)* )\\w+/([^\\s@]+)"
    "|hooks\\.slack\\.com/services/([\\w/]+)"
    /* short options */
    "|" OPTION("mysql\\w*|mariadb[\\w-]*", "-p") "(?=[^\\s'\"]|['\"][^,\\]])"
    "|" OPTION("sshpass|login|mongo\\w*", "-p") GAP "?|" OPTION("redis-cli", "-a") GAP
    "|" OPTION("ldap\\w+", "-w") GAP "|" OPTION("ipmitool|sqlcmd", "-P") GAP
    "|" OPTION("curl|lftp|smbclient", "-[uU]|--(?:proxy-)?user") "(?:" GAP "|=)?" QUOTE "?[^\\s:,%]+[:,%]"
    "|\\bwandb" GAP QUOTE "?login" GAP "(?:" QUOTE "?--\\w+" GAP ")*"
    /* by shape */
    "|PRIVATE KEY-----(.+)"
    "|\\b((?:AKIA|ASIA)[0-9A-Z]{16}|(?:gh[pousr]_|github_pat_|glpat-|hf_|sk-|xox[abps]-|AIza)[\\w-]{16,}"
    "|eyJ[\\w-]{8,}\\.[\\w-]+\\.[\\w-]*|MUNGE:[\\w+/=]{16,}:?))"};
/* clang-format on */

/* The value at the start of `text`: a quotation or a bracket, either of which may be unclosed, or a word. */
static struct str value_at(struct str text)
{
    /* clang-format off */
    static struct regex value = {.source =
        "^(?:(?&quoted)|[\\w.]*(?&bracket)|(?:\\\\.|[^\\s&;,\"']|[&;,](?![\\w -]+=|[\\s\"']|$)|[\"'](?=\\w))++)"
        "(?(DEFINE)"
        "(?<quoted>[bBuUrf]{0,2}(?:(\"{3}|'{3}).*?(?:\\g{-1}|$)"
            "|(\\\\+[\"']).*?(?:(?<!\\\\)\\g{-1}|$)"
            "|(?:([\"'`])(?:\\\\.|.)*?(?:\\g{-1}|$))++"
            "|(" ESCAPED_QUOTE ").*?(?:\\g{-1}|$)|\xe2\x80[\x98\x9c].*?(?:\xe2\x80[\x99\x9d]|$)))"
        "(?<bracket>[\\[({<](?:(?&quoted)|(?&bracket)|[^\\])}>])*+(?:[\\])}>]\\w*|$)))"};
    /* clang-format on */
    struct found found;
    if (regex_find(&value, text, 0, &found))
        return found.group[0];
    /* Unless nothing stands there, the search gave up: then all that follows is hidden. */
    return text.n && strchr(" \t&;,", text.p[0]) ? str_head(text, 0) : text;
}

bool secret_follows(struct str line)
{
    static struct regex open_name = {.source = NAME ASSIGNS "[|>]?-?$"};
    return line.n && strchr(":=|>-", line.p[line.n - 1]) && regex_find(&open_name, line, 0, NULL);
}

/* The first secret at or after byte `at`; empty if there is none. */
static struct str next_secret(struct str line, size_t at)
{
    for (struct found found; regex_next(&secret, line, &at, &found);) {
        struct str value = found.group[1].n ? found.group[1] : value_at(str_from(line, at));
        if (value.n)
            return value;
    }
    return (struct str){0};
}

void excerpt_add(struct buf *out, struct str line, const char *focus)
{
    enum { LEAD = 120, SEARCHED = 8192 };
    line = str_head(str_trim(line), SEARCHED);
    /* Secrets are sought from the line's start: the excerpt may begin between a name and its value. */
    size_t skip = line.n > EXCERPT_LIMIT && focus && focus - line.p > LEAD ? (size_t)(focus - line.p) - LEAD : 0;
    size_t end = MIN(line.n, skip + EXCERPT_LIMIT);
    while (end < line.n && end > skip && (line.p[end] & 0xc0) == 0x80)
        end--;
    bool suspect = stems_find(&stems, line) || (line.n && memchr(line.p, '@', line.n) && str_has(line, "://"));
    for (size_t at = 0; at < end;) {
        struct str hidden = suspect ? next_secret(line, at) : (struct str){0};
        size_t plain_end = hidden.n ? (size_t)(hidden.p - line.p) : line.n;
        text_add_safe(out, str_from(str_head(line, MIN(plain_end, end)), MAX(at, skip)));
        at = plain_end + hidden.n;
        if (hidden.n && plain_end < end && at > skip)
            buf_add(out, STR("***"));
    }
}
