/* folder.c - an open folder's life, from the loading of its bookmarks to their packing. */
#include <unistd.h>

#include "ingest/pipeline.h"

static void load_bookmarks(struct reading_thread *thread, struct folder *folder)
{
    struct store *store = thread->ingest->options->store;
    if (!store) {
        bookmark_set_load(&folder->bookmarks, STR(""));
        return;
    }
    if (!thread->snapshot)
        thread->snapshot = db_snapshot(store_db(store));
    db_hold(thread->snapshot);
    bookmark_set_load(&folder->bookmarks, store_bookmarks(thread->snapshot, folder->place));
    db_let_go(thread->snapshot);
}

struct folder *folder_new(struct reading_thread *thread, int fd, struct folder *parent, struct bookmark_place place)
{
    struct ingest *in = thread->ingest;
    struct folder *folder = xcalloc(1, sizeof *folder);
    folder->fd = fd;
    folder->holders = 1;
    folder->parent = folder_hold(parent);
    folder->place = place;
    load_bookmarks(thread, folder);

    pthread_mutex_lock(&in->lock);
    folder->after = in->open_folders;
    if (folder->after)
        folder->after->before = folder;
    in->open_folders = folder;
    in->open_count++;
    if (fd >= 0) {
        names_add(&in->roots_met, (struct str){(const char *)&place.root, sizeof place.root});
        names_add(&in->places_met, (struct str){(const char *)&place, sizeof place});
    }
    pthread_mutex_unlock(&in->lock);
    return folder;
}

struct folder *folder_hold(struct folder *folder)
{
    if (folder)
        folder->holders++;
    return folder;
}

static void close_folder(struct ingest *in, struct folder *folder)
{
    struct packed_bookmarks packed = {.place = folder->place};
    bool changed = in->options->store && bookmark_set_pack(&folder->bookmarks, true, &packed.value);
    pthread_mutex_lock(&in->lock);
    if (changed)
        *VEC_ADD(in->finished) = packed;
    *(folder->before ? &folder->before->after : &in->open_folders) = folder->after;
    if (folder->after)
        folder->after->before = folder->before;
    in->open_count--;
    pthread_mutex_unlock(&in->lock);

    if (folder->fd >= 0)
        close(folder->fd);
    bookmark_set_release(&folder->bookmarks);
    buf_release(&folder->path);
    buf_release(&folder->names);
    free(folder->listed.at);
    free(folder);
}

void folder_drop(struct ingest *ingest, struct folder *folder)
{
    while (folder && --folder->holders == 0) {
        struct folder *parent = folder->parent;
        close_folder(ingest, folder);
        folder = parent;
    }
}

void folders_pack_open(struct ingest *ingest)
{
    for (struct folder *folder = ingest->open_folders; folder; folder = folder->after) {
        struct packed_bookmarks packed = {.place = folder->place};
        if (bookmark_set_pack(&folder->bookmarks, false, &packed.value))
            *VEC_ADD(ingest->finished) = packed;
    }
}
