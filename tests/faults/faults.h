/* Fails one chosen allocation or disk operation, or that one and all after it.
 * A whole program is armed by FAULT="KIND NUMBER LASTING", each a number as below. When the fault
 * strikes, it creates the file that FAULT_MARK names. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <stdbool.h>

typedef enum fault_kind { FAULT_ALLOCATION, FAULT_DISK } fault_kind;

/* `number` counts the operations of that kind from now, from 1. */
void fault_arm(fault_kind kind, long number, bool lasting);

/* While paused, operations succeed and are not counted, so that a test can look at the damage. */
void fault_pause(bool paused);

/* Returns whether the fault struck. */
bool fault_disarm(void);

#endif
