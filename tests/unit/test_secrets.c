#include "patterns/secrets.h"
#include "tests/unit/support.h"

static void check_excerpt(const char *line, const char *wanted)
{
    struct buf out = {0};
    excerpt_add(&out, str_of(line), NULL);
    assert_string_equal(buf_text(&out), wanted);
    buf_release(&out);
}

static void test_a_value_after_a_telling_name_is_masked_in_any_quoting(void **state)
{
    (void)state;
    static const char *const names[] = {"password", "DB_PASS", "apiKey", "client-secret", "HF_TOKEN", "Pwd", "API key"};
    static const char *const keys[] = {"%s=", "%s = ", "%s: ", "'%s': ", "\\\"%s\\\":", "[\"%s\"] => ", "%s := "};
    static const char *const values[] = {"s3,c&r;t",        "'s3 cr\\'t'",        "\"s3, crt\"", "\\\"s3 crt\\\"",
                                         "b's3 crt'",       "Secret('s3) crt')",  "['a', 'b']",  "{s3;crt}",
                                         "&quot;a b&quot;", "'''s3 'crt'''",      "'s3'' crt'",  "s3\\ crt",
                                         "“s3 crt”",        "\\\\\\\"a b\\\\\\\""};
    for (size_t n = 0; n < ARRAY_LEN(names); n++)
        for (size_t k = 0; k < ARRAY_LEN(keys); k++)
            for (size_t v = 0; v < ARRAY_LEN(values); v++) {
                struct str key = str_of(keys[k]);
                struct str before = str_cut(&key, '%');
                struct buf line = {0}, wanted = {0};
                buf_printf(&line, "bad %.*s%s%s%s, go on", STR_ARG(before), names[n], key.p + 1, values[v]);
                buf_printf(&wanted, "bad %.*s%s%s***, go on", STR_ARG(before), names[n], key.p + 1);
                check_excerpt(buf_text(&line), buf_text(&wanted));
                buf_release(&line);
                buf_release(&wanted);
            }
}

static void test_arguments_headers_and_connection_strings(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Command '['up', '--token', 'abc']' failed", "Command '['up', '--token', ***]' failed"},
        {"[\\\"up\\\",\\\"--db-password\\\",\\\"a b\\\"]", "[\\\"up\\\",\\\"--db-password\\\",***]"},
        {"java -storepassword abc -v", "java -storepassword *** -v"},
        {"[('api_key', 'abc')]", "[('api_key', ***)]"},
        {"{\"name\": \"DB_PASSWORD\", \"value\": \"abc\"}", "{\"name\": \"DB_PASSWORD\", \"value\": ***}"},
        {"get(url, auth=('bob', 'abc'))", "get(url, auth=***)"},
        {"<password>a b</password>", "<password>***</password>"},
        {"setenv MY_TOKEN abc", "setenv MY_TOKEN ***"},
        {"login with password 'abc' refused", "login with password *** refused"},
        {"Incorrect API key provided: abc", "Incorrect API key provided: ***"},
        {"bad token 0a1b2c3d4e", "bad token ***"},
        {"USER bob IDENTIFIED BY 'abc'", "USER bob IDENTIFIED BY ***"},
        {"{'Authorization': 'abc'}", "{'Authorization': ***}"},
        {"-H \"authorization: Basic YTpi\" x", "-H \"authorization: Basic ***\" x"},
        {"Set-Cookie: a=b; c=d", "Set-Cookie: ***"},
        {"X-Api-Key: abc", "X-Api-Key: ***"},
        {"UID=bob;PWD=abc;Initial Catalog=x", "UID=bob;PWD=***;Initial Catalog=x"},
        {"ftp://bob@a.org:p/w@d@ftp.a.org/x", "ftp://bob@a.org:***@ftp.a.org/x"},
        {"https://0123456789abcdefghijk@git.a.org/x", "https://***@git.a.org/x"},
        {"bob:abc@tcp(db:3306)/x", "bob:***@tcp(db:3306)/x"},
        {"jdbc:oracle:thin:bob/abc@db", "jdbc:oracle:thin:bob/***@db"},
        {"sqlplus -s bob/abc@db", "sqlplus -s bob/***@db"},
        {"mysql -u bob -pabc db", "mysql -u bob -p*** db"},
        {"['mariadb-dump', '-pabc', 'db']", "['mariadb-dump', '-p***', 'db']"},
        {"['sshpass', '-p', 'abc', 'ssh']", "['sshpass', '-p', ***, 'ssh']"},
        {"docker login -u bob -p abc", "docker login -u bob -p ***"},
        {"mongodump -p abc", "mongodump -p ***"},
        {"redis-cli -a abc", "redis-cli -a ***"},
        {"ldapsearch -w abc", "ldapsearch -w ***"},
        {"ipmitool -U a -P abc", "ipmitool -U a -P ***"},
        {"['curl', '-u', 'bob:abc']", "['curl', '-u', 'bob:***']"},
        {"smbclient -U bob%abc", "smbclient -U bob%***"},
        {"<add key=\"password\" value=\"abc\"/>", "<add key=\"password\" value=***/>"},
        {"password <- \"a b\"", "password <- ***"},
        {"X-Amz-Signature=abc&x=1", "X-Amz-Signature=***&x=1"},
        {"\\u0022password\\u0022:\\u0022a b\\u0022 x", "\\u0022password\\u0022:*** x"},
        {"\\x22token\\x22: \\x22a b\\x22 x", "\\x22token\\x22: *** x"},
        {"&#34;secret&#34;:&#34;a b&#34; x", "&#34;secret&#34;:*** x"},
        {"https://hooks.slack.com/services/T0/B0/abc", "https://hooks.slack.com/services/***"},
        {"pw=abc", "pw=***"},
        {"wandb login --relogin abc", "wandb login --relogin ***"},
    };
    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        check_excerpt(cases[i][0], cases[i][1]);
}

static void test_what_is_no_secret_stays(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "KeyError: 'speed'",
        "syntax error near unexpected token `('",
        "cat: /home/a/.token: No such file or directory",
        "Munge decode failed: Expired credential: retrying",
        "PWD=/home/ann tokenizer=bert",
        "mysql -u bob -p db",
        "https://a.org:8080/x@y",
        "up --no-token --verbose",
        "Permission denied (publickey,password).",
    };
    for (size_t i = 0; i < ARRAY_LEN(lines); i++)
        check_excerpt(lines[i], lines[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_value_after_a_telling_name_is_masked_in_any_quoting),
        cmocka_unit_test(test_arguments_headers_and_connection_strings),
        cmocka_unit_test(test_what_is_no_secret_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
