/* test_gzip.c - gzip files that arrive in pieces of any size, are cut short, or are damaged. */
#include <zlib.h>

#include "ingest/stream.h"
#include "tests/unit/support.h"

struct pieces {
    struct stream stream;
    struct str rest;
    size_t most;
};

static ssize_t read_piece(struct stream *stream, char *into, size_t size)
{
    struct pieces *pieces = (struct pieces *)stream;
    struct str piece = str_head(pieces->rest, MIN(size, pieces->most));
    bytes_copy(into, piece.p, piece.n);
    pieces->rest = str_from(pieces->rest, piece.n);
    return (ssize_t)piece.n;
}

/* Returns whether the file was sound. */
static bool unpack(struct str file, size_t most, struct buf *text)
{
    struct error err;
    struct pieces pieces = {{.read = read_piece, .err = &err}, file, most};
    struct stream *stream = stream_decompress(&pieces.stream, WRAP_GZIP);
    ssize_t got;
    for (text->n = 0; (got = stream_read(stream, buf_space(text, 7 * most), 7 * most)) > 0;)
        text->n += (size_t)got;
    stream_release(stream);
    free(stream);
    return got == 0;
}

static void add_member(struct buf *file, struct buf *text, uint64_t *seed, uint32_t lines, int level)
{
    enum { GZIP_WINDOW = 15 + 16 };
    const size_t start = text->n;
    while (lines--)
        buf_printf(text, "JobId=%u done\n", random_below(seed, 100000));
    gz_header header = {0};
    if (level % 2)
        header = (gz_header){.name = (Bytef *)"slurmctld.log", .extra = (Bytef *)"BC\2\0xy", .extra_len = 6};
    z_stream state = {.next_in = (Bytef *)text->p + start, .avail_in = (uInt)(text->n - start)};
    assert_int_equal(deflateInit2(&state, level, Z_DEFLATED, GZIP_WINDOW, 8, Z_DEFAULT_STRATEGY), Z_OK);
    deflateSetHeader(&state, &header);
    state.avail_out = (uInt)deflateBound(&state, state.avail_in);
    state.next_out = (Bytef *)buf_space(file, state.avail_out);
    assert_int_equal(deflate(&state, Z_FINISH), Z_STREAM_END);
    file->n += state.total_out;
    deflateEnd(&state);
}

struct sample {
    struct buf file, text, got;
};

static int make_sample(void **state)
{
    static struct sample sample;
    uint64_t seed = 1;
    buf_space(&sample.text, 1);
    for (int level = 0; level <= 9; level++) {
        add_member(&sample.file, &sample.text, &seed, level == 4 ? 0 : level == 6 ? 6000 : 40, level);
        buf_add(&sample.file, str_head(STR("\0\0\0"), (size_t)level % 4));
    }
    *state = &sample;
    return 0;
}

static int release_sample(void **state)
{
    struct sample *sample = *state;
    buf_release(&sample->file);
    buf_release(&sample->text);
    buf_release(&sample->got);
    return 0;
}

static void test_members_are_read_whole_in_pieces_of_any_size(void **state)
{
    struct sample *sample = *state;
    for (size_t most = 1; most < 100000; most += 1 + most / 8) {
        assert_true(unpack(buf_str(&sample->file), most, &sample->got));
        assert_true(str_eq(buf_str(&sample->got), buf_str(&sample->text)));
    }
}

static void test_a_cut_file_gives_its_beginning(void **state)
{
    struct sample *sample = *state;
    size_t before = 0;
    for (size_t size = 1; size < sample->file.n - 1; size += 1 + size / 300) {
        bool sound = unpack(str_head(buf_str(&sample->file), size), 4096, &sample->got);
        assert_true(str_eq(buf_str(&sample->got), str_head(buf_str(&sample->text), sample->got.n)));
        assert_in_range(sample->got.n, before, sample->text.n);
        /* Only a cut between members cannot be seen. */
        assert_true(!sound || !sample->file.p[size - 1]);
        before = sample->got.n;
    }
    assert_true(before > sample->text.n * 9 / 10);
}

static void test_no_flipped_bit_changes_the_text_in_silence(void **state)
{
    struct sample *sample = *state;
    size_t refused = 0;
    uint64_t seed = 2;
    for (int round = 0; round < 400; round++) {
        char *byte = &sample->file.p[random_below(&seed, (uint32_t)sample->file.n)];
        *byte = (char)(*byte ^ 1 << round % 8);
        if (unpack(buf_str(&sample->file), 4096, &sample->got))
            assert_true(str_eq(buf_str(&sample->got), buf_str(&sample->text)));
        else
            refused++;
        *byte = (char)(*byte ^ 1 << round % 8);
    }
    assert_true(refused > 380);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_members_are_read_whole_in_pieces_of_any_size),
        cmocka_unit_test(test_a_cut_file_gives_its_beginning),
        cmocka_unit_test(test_no_flipped_bit_changes_the_text_in_silence),
    };
    return cmocka_run_group_tests(tests, make_sample, release_sample);
}
