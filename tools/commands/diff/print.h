#ifndef INCLMAP_DIFF_PRINT_H
#define INCLMAP_DIFF_PRINT_H

#include "commands/answers/answers.h"

typedef struct {
    const inclmap_diff *diff;
    inclmap_index *after;
    AnswerFormat format;
    size_t rows, causes; /* at most so many in each list of changes, and of the total's causes */
} DiffReport;

void print_diff(const DiffReport *report);

/* By how many percent the total grew; 0 if the totals cannot be compared. */
double total_growth(const inclmap_diff *diff);

#endif
