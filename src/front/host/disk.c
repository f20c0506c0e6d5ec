#include "host/disk.h"

#include "base/error.h"
#include "platform/locks.h"
#include "session/restore.h"
#include "store/documents.h"
#include "store/index_file.h"

#include <string.h>

static g2048_status name_file(const char *document, g2048_status status, g2048_error *error) {
    char path[FILE_PATH_SIZE];
    return document_path(document, path) ? error_within(path, status, error) : status;
}

static void read_settings(disk *self) {
    g2048_bytes bytes;
    g2048_error cause;
    self->stored = settings_default();
    g2048_status status = document_read(DOCUMENT_SETTINGS, &bytes, &cause);
    if (bytes.data)
        status = name_file(DOCUMENT_SETTINGS,
                           settings_parse(span_of_bytes(bytes), &self->stored, &cause), &cause);
    if (status != G2048_OK)
        notices_add(self->news, "Some settings were not read", &cause);
    self->wanted = self->stored;
    g2048_bytes_free(&bytes);
}

static void write_settings(disk *self) {
    g2048_bytes old;
    g2048_bytes edited = {0};
    g2048_error cause;
    g2048_status status = document_read(DOCUMENT_SETTINGS, &old, &cause);
    span text = old.data ? span_of_bytes(old) : span_of("");
    if (status == G2048_OK)
        status =
            name_file(DOCUMENT_SETTINGS,
                      settings_edit(text, &self->stored, &self->wanted, &edited, &cause), &cause);
    if (status == G2048_OK)
        status = document_write(DOCUMENT_SETTINGS, span_of_bytes(edited), &cause);
    if (status == G2048_OK)
        self->stored = self->wanted;
    else
        notices_add(self->news, "Your choices will not be remembered", &cause);
    g2048_bytes_free(&old);
    g2048_bytes_free(&edited);
}

void disk_open(disk *self) {
    keeper_open(&self->saves);
    read_settings(self);
}

void disk_give_settings(disk *self) {
    settings before = self->wanted;
    read_settings(self);
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (self->wanted.value[which] != before.value[which])
            session_give_setting(self->player, which, self->wanted.value[which]);
}

/* As session_give_records(), or why they could not be read. */
static g2048_status merge_records(disk *self, g2048_error *error) {
    g2048_bytes bytes;
    g2048_status status = document_read(DOCUMENT_RECORDS, &bytes, error);
    g2048_status merged = session_give_records(self->player, span_of_bytes(bytes));
    g2048_bytes_free(&bytes);
    if (merged != G2048_TOO_NEW)
        return status == G2048_OK ? merged : status;
    error_write(error, merged, "a newer version of 2048 wrote this; upgrade to keep your records");
    return name_file(DOCUMENT_RECORDS, merged, error);
}

void disk_give_records(disk *self) {
    g2048_error cause;
    merge_records(self, &cause); /* the session tells of any trouble */
}

static void write_records(disk *self) {
    int lock = -1;
    g2048_bytes bytes = {0};
    g2048_error cause = {G2048_NO_MEMORY, "out of memory"};
    g2048_status status = documents_lock(&lock, &cause);
    if (status == G2048_OK)
        status = merge_records(self, &cause);
    bool damaged = status == G2048_DAMAGED;
    if (status == G2048_OK || damaged)
        status = g2048_records_write(session_records(self->player), &bytes);
    if (status == G2048_OK)
        status = (damaged ? document_mend : document_write)(DOCUMENT_RECORDS, span_of_bytes(bytes),
                                                            &cause);
    lock_release(&lock);
    g2048_bytes_free(&bytes);
    self->records_due = false;
    session_wrote_records(self->player, status == G2048_OK ? NULL : cause.message);
}

/* Rewriting the records waits for a pause. After a kill before it, an added line has the best
 * score.
 */
static void note_records(disk *self) {
    char path[FILE_PATH_SIZE];
    if (!document_path(DOCUMENT_RECORDS, path) || !file_exists(path)) {
        write_records(self);
        return;
    }
    self->records_due = true;
    const g2048_game *game = session_look(self->player)->game;
    char line[G2048_RECORD_LINE_SIZE];
    size_t length = game && g2048_game_score(game) ? g2048_records_score_line(game, line) : 0;
    int lock = -1;
    if (length && documents_lock(&lock, NULL) == G2048_OK)
        file_append(path, line, length);
    lock_release(&lock);
}

void disk_give_game(disk *self, const char *name) {
    g2048_bytes save;
    g2048_error cause;
    if (keeper_read(&self->saves, name, &save, &cause) == G2048_OK)
        session_give_game(self->player, name, span_of_bytes(save));
    else
        session_refuse_game(self->player, name, cause.message);
    g2048_bytes_free(&save);
}

static void write_game(disk *self, const session_request *request) {
    g2048_error cause;
    g2048_status status = keeper_write(&self->saves, request->name, request->offset, request->data,
                                       request->entry, &cause);
    if (status == G2048_DAMAGED)
        disk_give_game(self, request->name);
    else
        session_wrote(self->player, request->name, request->offset + request->data.length,
                      status == G2048_OK ? NULL : cause.message);
}

g2048_status disk_give_index(disk *self, game_index *index, g2048_error *error) {
    g2048_error notice;
    g2048_status status = index_file_load(index, &notice, error);
    if (notice.status != G2048_OK)
        notices_add(self->news, NULL, &notice);
    session_give_index(self->player, index);
    return status;
}

static void read_index(disk *self) {
    game_index index = {0};
    g2048_error cause;
    if (disk_give_index(self, &index, &cause) != G2048_OK)
        notices_add(self->news, "Your earlier games were not read", &cause);
    index_free(&index);
}

static void report_unsafe(disk *self) {
    unsafe_save *unsafe = &self->saves.unsafe;
    if (!unsafe->name[0])
        return;
    if (strcmp(unsafe->name, self->saves.current.name) != 0)
        notices_add(self->news, "The last moves of the game before may not be saved",
                    &unsafe->cause);
    session_wrote(self->player, unsafe->name, 0, unsafe->cause.message);
    unsafe->name[0] = '\0';
}

static bool carry_out(disk *self, const session_request *request) {
    g2048_error cause;
    switch (request->kind) {
    case REQUEST_WRITE_GAME:
        write_game(self, request);
        return true;
    case REQUEST_READ_GAME:
        disk_give_game(self, request->name);
        return true;
    case REQUEST_MARK_CURRENT:
        /* After a kill only the current game is read, so the records must have the one before. */
        if (self->records_due)
            write_records(self);
        keeper_mark_current(&self->saves, request->name);
        return true;
    case REQUEST_REMOVE_GAME:
        if (keeper_remove(&self->saves, request->name, request->entry, &cause) != G2048_OK &&
            request->entry)
            notices_add(self->news, "That game was not deleted", &cause);
        return true;
    case REQUEST_SET_ASIDE:
        if (keeper_set_aside(&self->saves, request->name, &cause) != G2048_OK)
            notices_add(self->news, "The damaged save stays where it is", &cause);
        return true;
    case REQUEST_READ_INDEX:
        read_index(self);
        return true;
    case REQUEST_WRITE_RECORDS:
        note_records(self);
        return true;
    case REQUEST_WRITE_SETTING:
        self->wanted.value[request->which] =
            session_look(self->player)->chosen.value[request->which];
        return true;
    default:
        return false;
    }
}

bool disk_serve(disk *self, const session_request *request) {
    if (!carry_out(self, request))
        return false;
    report_unsafe(self);
    return true;
}

bool disk_rest(disk *self) {
    g2048_error cause;
    bool rested = keeper_rest(&self->saves, &cause) == G2048_OK;
    if (!rested)
        notices_add(self->news, "Another game may be resumed next time", &cause);
    report_unsafe(self);
    if (self->records_due)
        write_records(self);
    if (memcmp(&self->stored, &self->wanted, sizeof self->stored) != 0)
        write_settings(self);
    return rested;
}

void disk_close(disk *self) {
    keeper_close(&self->saves);
}
