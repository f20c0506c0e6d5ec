#include "base/error.h"
#include "cli/cli.h"
#include "cli/reports/json_output.h"
#include "cli/reports/stats_text.h"
#include "formats/statistics_json.h"
#include "session/restore.h"
#include "store/documents.h"
#include "store/index_file.h"

#include <stdlib.h>
#include <time.h>

enum { USUAL_GAMES = 10 };

/* Trouble with the file is told, and the games make up for it. */
static g2048_status read_records(g2048_records *records, g2048_error *error) {
    g2048_bytes bytes;
    char path[FILE_PATH_SIZE];
    g2048_status status = document_read(DOCUMENT_RECORDS, &bytes, error);
    if (bytes.data && document_path(DOCUMENT_RECORDS, path))
        status =
            error_within(path, g2048_records_merge(records, bytes.data, bytes.size, error), error);
    g2048_bytes_free(&bytes);
    if (status == G2048_NO_MEMORY || status == G2048_TOO_NEW)
        return status;
    if (status != G2048_OK)
        cli_notice("%s; the records are taken from the games", error->message);
    return G2048_OK;
}

static g2048_status read_index(game_index *index, g2048_error *error) {
    g2048_error notice;
    g2048_status status = index_file_load(index, &notice, error);
    if (status == G2048_OK && notice.status != G2048_OK)
        cli_notice("%s", notice.message);
    return status;
}

static void tell_of_damage(const game_index *index, size_t count) {
    for (size_t i = 0; i < index->count; i++) {
        const game_entry *entry = &index->entries[i];
        if (!entry->damaged || entry->deleted)
            continue;
        cli_notice("%zu kept game%s damaged (%s.2048%s); restoring a backup mends %s", count,
                   count == 1 ? " is" : "s are", entry->name, count == 1 ? "" : ", ...",
                   count == 1 ? "it" : "them");
        return;
    }
}

static int print_json(const player_statistics *stats, const stats_list *list) {
    json_writer json = {0};
    json_begin_object(&json, NULL);
    statistics_put_fields(&json, stats);
    json_begin_array(&json, "games");
    for (size_t i = 0; i < list->count; i++)
        statistics_put_game(&json, NULL, list->games[i]);
    json_end_array(&json);
    json_end_object(&json);
    return cli_print_json(&json);
}

static int report(const cli_args *args, uint64_t most, const game_index *index,
                  const g2048_records *records) {
    stats_list list = {.order = (list_order)cli_choice(args, "sort", LIST_BY_DATE)};
    player_statistics *stats = statistics_gather(index, records, g2048_daily_seed(time(NULL)));
    if (!stats || statistics_list(index, list.order, &list.games, &list.count) != G2048_OK) {
        free(stats);
        return cli_fail("out of memory");
    }
    list.count = list.count < most ? list.count : (size_t)most;
    tell_of_damage(index, stats->damaged_games);
    int status = CLI_OK;
    if (cli_flag(args, "json"))
        status = print_json(stats, &list);
    else
        stats_print_text(stats, &list);
    free(list.games);
    free(stats);
    return status;
}

static int run(const cli_args *args) {
    uint64_t most = USUAL_GAMES;
    if (!cli_number(args, "games", 0, UINT32_MAX, &most))
        return CLI_USAGE;
    g2048_records *records = NULL;
    game_index index = {0};
    g2048_error error;
    g2048_status status = g2048_records_new(&records) == G2048_OK ? read_records(records, &error)
                                                                  : error_no_memory(&error);
    if (status == G2048_OK)
        status = read_index(&index, &error);
    int outcome =
        status == G2048_OK ? report(args, most, &index, records) : cli_fail("%s", error.message);
    index_free(&index);
    g2048_records_free(records);
    return outcome;
}

static const cli_option options[] = {
    {.name = "games", .value = "N", .help = "list this many games (default 10)"},
    {.name = "sort",
     .value = "ORDER",
     .help = "list the latest (default) or the highest first",
     .choices = "date|score"},
    {.name = "json", .help = "print one JSON object"},
    {0},
};

const cli_command cli_stats_command = {
    .name = "stats",
    .operands = "",
    .summary = "Show your records and past games",
    .details = "A game counts once, if you played it from two dealt tiles, and still counts\n"
               "after it is deleted. Games from a position, a retry, a file or a link are only\n"
               "listed.",
    .options = options,
    .run = run,
};
