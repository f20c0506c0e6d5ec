/* A review in words. Numbers are printed as integers, which no locale alters. */
#include "coach/words.h"

#include "coach/results.h"

#include <stdio.h>

#define NOTABLE_LUCK INACCURACY_LOSS

const char *g2048_grade_name(g2048_grade grade) {
    static const char *const names[] = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return (size_t)grade < sizeof names / sizeof *names ? names[grade] : "unknown";
}

const char *g2048_verdict_name(g2048_verdict verdict) {
    static const char *const names[] = {"none", "play", "luck", "full"};
    return (size_t)verdict < sizeof names / sizeof *names ? names[verdict] : "unknown";
}

char *words_percent(double share, char text[PERCENT_SIZE]) {
    double size = share < 0 ? -share : share;
    unsigned tenths = size < 1000 ? (unsigned)(size * 1000 + 0.5) : 1000000;
    if (tenths == 0)
        snprintf(text, PERCENT_SIZE, "under 0.1%%");
    else if (tenths < 100)
        snprintf(text, PERCENT_SIZE, "%u.%u%%", tenths / 10, tenths % 10);
    else
        snprintf(text, PERCENT_SIZE, "%u%%", (tenths + 5) / 10);
    return text;
}

char *g2048_review_describe_move(const g2048_review *review, size_t index,
                                 char text[G2048_REVIEW_TEXT_SIZE]) {
    static const char *const titles[] = {"Best", "Good", "Inaccuracy", "Mistake", "Blunder"};
    const g2048_graded_move *move = g2048_review_move(review, index);
    char loss[PERCENT_SIZE];
    text[0] = '\0';
    if (move && move->grade == G2048_GRADE_BEST)
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "Best: %s was %s.",
                 g2048_direction_name(move->played),
                 move->forced ? "the only move" : "the engine's choice too");
    else if (move)
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "%s: %s cost %s of the outlook; %s was best.",
                 titles[move->grade], g2048_direction_name(move->played),
                 words_percent(move->loss, loss), g2048_direction_name(move->best));
    return text;
}

char *g2048_review_describe_luck(const g2048_review *review, size_t index,
                                 char text[G2048_REVIEW_TEXT_SIZE]) {
    const g2048_graded_move *move = g2048_review_move(review, index);
    char luck[PERCENT_SIZE];
    text[0] = '\0';
    if (move && move->luck <= -NOTABLE_LUCK)
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "Unlucky tile: it took %s of the outlook.",
                 words_percent(move->luck, luck));
    else if (move && move->luck >= NOTABLE_LUCK)
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "Lucky tile: it added %s to the outlook.",
                 words_percent(move->luck, luck));
    else if (move)
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "An average tile.");
    return text;
}

char *g2048_review_describe_verdict(const g2048_review *review, char text[G2048_REVIEW_TEXT_SIZE]) {
    const g2048_review_summary *summary = &review->summary;
    char share[PERCENT_SIZE];
    size_t index = summary->decisive;
    switch (summary->verdict) {
    case G2048_VERDICT_PLAY:
        snprintf(text, G2048_REVIEW_TEXT_SIZE,
                 "Play ended this game, above all move %zu: %s cost %s of the outlook, and %s was "
                 "best.",
                 index + 1, g2048_direction_name(review->moves[index].played),
                 words_percent(review->moves[index].loss, share),
                 g2048_direction_name(review->moves[index].best));
        break;
    case G2048_VERDICT_LUCK:
        snprintf(text, G2048_REVIEW_TEXT_SIZE,
                 "Luck ended this game more than play did: the new tile of move %zu took %s of "
                 "the outlook.",
                 index + 1, words_percent(review->moves[index].luck, share));
        break;
    case G2048_VERDICT_FULL:
        snprintf(text, G2048_REVIEW_TEXT_SIZE,
                 "The board ran out of room: with no two tiles alike, no play could go further.");
        break;
    default:
        snprintf(text, G2048_REVIEW_TEXT_SIZE, "%s",
                 !summary->done        ? ""
                 : summary->moves == 0 ? "There are no moves to review."
                                       : "This game is not over.");
    }
    return text;
}
