/* Numbers as the review's sentences give them. */
#ifndef COACH_WORDS_H
#define COACH_WORDS_H

#define PERCENT_SIZE 24

/* A share's size, without its sign: "31%", "2.4%" or "under 0.1%". Returns `text`. */
char *words_percent(double share, char text[PERCENT_SIZE]);

#endif
