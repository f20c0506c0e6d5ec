/* What to ask the coach and the engine, and what to do with the answers: hints and Warn me. */
#include "session/pace.h"
#include "session/play/state.h"
#include <g2048/player.h>

unsigned skill_in_force(const session *self) {
    if (chosen(self, SETTING_SKILL) != SKILL_CHOICE_AUTO)
        return chosen(self, SETTING_SKILL);
    return SKILL_CHOICE_CASUAL + g2048_skill_for_score(chosen(self, SETTING_RATING));
}

/* The setting alone spoils no game: it takes a new ordinary game, or one that is assisted. */
static bool warns(const session *self) {
    const g2048_game *game = self->game;
    bool fresh =
        !game->log.length && game->start.origin == G2048_ORIGIN_RANDOM && !game->identity.sprint;
    return chosen(self, SETTING_WARN) && chosen(self, SETTING_MODE) == MODE_HELPED &&
           (game->assisted || fresh);
}

static bool is_about(const session *self, const enquiry *asked, const g2048_board *board,
                     unsigned who) {
    return asked->ticket && asked->who == who && asked->level == chosen(self, SETTING_LEVEL) &&
           g2048_board_equal(&asked->board, board);
}

bool advice_is_ready(const session *self) {
    return self->advice.answered &&
           is_about(self, &self->advice, &self->game->now.board, skill_in_force(self));
}

bool advice_is_wanted(const session *self) {
    bool player_moves = self->autoplay.state != AUTOPLAY_RUNNING && !self->autoplay.steps;
    return !is_over(self->game) && (self->hint != HINT_OFF || (player_moves && warns(self)));
}

static bool enquire(session *self, enquiry *asked, request_kind kind, const g2048_board *board,
                    unsigned who, session_request *request) {
    if (is_about(self, asked, board, who) && asked->ticket == self->ticket_in_flight)
        return false;
    *asked = (enquiry){.ticket = self->ticket_in_flight = ++self->last_ticket,
                       .board = *board,
                       .who = who,
                       .level = (g2048_level)chosen(self, SETTING_LEVEL)};
    *request = (session_request){.kind = kind,
                                 .ticket = asked->ticket,
                                 .board = *board,
                                 .pilot = autoplay_pilot(self),
                                 .skill = skill_in_force(self),
                                 .level = asked->level,
                                 .dice = g2048_random_next(&self->dice)};
    return true;
}

bool advice_next_request(session *self, session_request *request) {
    if (!self->game)
        return false;
    const g2048_board *board = &self->game->now.board;
    if (self->unjudged.direction >= 0)
        return enquire(self, &self->advice, REQUEST_ADVICE, &self->unjudged.board,
                       skill_in_force(self), request);
    bool needs_choice = autoplay_wants_choice(self) && !choice_is_ready(self);
    bool readable = pace_is_watchable(settings_interval(chosen(self, SETTING_SPEED)));
    if (advice_is_wanted(self) && !advice_is_ready(self) && (readable || !needs_choice))
        return enquire(self, &self->advice, REQUEST_ADVICE, board, skill_in_force(self), request);
    if (needs_choice)
        return enquire(self, &self->choice, REQUEST_MOVE, board, autoplay_pilot(self), request);
    if (!self->ticket_in_flight)
        return false;
    self->ticket_in_flight = 0;
    request->kind = REQUEST_NO_ADVICE;
    return true;
}

void cycle_hint(session *self) {
    if (self->hint == HINT_ALWAYS) {
        self->hint = HINT_OFF;
    } else if (help_is_allowed(self, ACTION_HINT)) {
        use_help(self);
        keep_going(self);
        self->paused = false;
        self->hint = self->hint == HINT_OFF ? HINT_ONCE : HINT_ALWAYS;
    }
}

static void hold(session *self, g2048_direction direction) {
    self->held = (int)direction;
    tell(self, EVENT_BLOCKED, "Held back. Move %s again to play it anyway, or pick another move.",
         g2048_direction_name(direction))
        ->play.move.direction = (uint8_t)direction;
}

void move_with_care(session *self, g2048_direction direction) {
    g2048_board before = self->game->now.board;
    bool watched =
        warns(self) && self->held != (int)direction && g2048_legal_moves(&before) >> direction & 1;
    if (watched && !self->game->assisted) {
        use_help(self);
        tell(self, EVENT_NEWS, "Warn me is on, so this game counts as assisted.");
    }
    bool judged = advice_is_ready(self);
    if (watched && judged && self->advice.blunders >> direction & 1) {
        hold(self, direction);
    } else if (make_move(self, direction, false, true) && watched && !judged) {
        /* No move waits for the coach: one that turns out to be a blunder is taken back. */
        self->unjudged.direction = (int)direction;
        self->unjudged.board = before;
    }
}

static void take_failure(session *self, const char *failure) {
    if (self->hint != HINT_OFF || autoplay_wants_choice(self) || !self->told_of_failure)
        tell(self, EVENT_WARNING, "There is no advice: %s.", failure);
    self->told_of_failure = true;
    self->hint = HINT_OFF;
    stop_autoplay(self);
}

void session_give_answer(session *self, const session_answer *answer) {
    if (!answer->ticket || answer->ticket != self->ticket_in_flight)
        return;
    self->ticket_in_flight = 0;
    enquiry *asked = answer->ticket == self->advice.ticket ? &self->advice : &self->choice;
    asked->answered = true;
    asked->move = answer->move & 3;
    asked->blunders = answer->failure ? 0 : answer->blunders;
    int direction = self->unjudged.direction;
    self->unjudged.direction = -1;
    if (answer->failure && asked == &self->choice) {
        tell(self, EVENT_WARNING, "Autoplay cannot move: %s.", answer->failure);
        stop_autoplay(self);
        *asked = (enquiry){0};
    } else if (answer->failure) {
        take_failure(self, answer->failure);
        if (!warns(self))
            *asked = (enquiry){0};
    } else if (direction >= 0 && asked->blunders >> direction & 1 &&
               g2048_board_equal(&asked->board, &self->unjudged.board)) {
        travel(self, true);
        hold(self, (g2048_direction)direction);
    }
}
