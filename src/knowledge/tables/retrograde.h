// Makes one table by retrograde induction: first the mates, then what is decided in one ply, in
// two, and so on. What is never reached is drawn.
#ifndef KIBITZ_KNOWLEDGE_TABLES_RETROGRADE_H
#define KIBITZ_KNOWLEDGE_TABLES_RETROGRADE_H

#include <stdatomic.h>

#include "knowledge/tables/material.h"

typedef struct TableOrder {
    Material material;
    Metric metric;
    const Entry *successors[MATERIAL_COUNT]; // of METRIC_MATE, for each of material_successors()
    int threads;
    const atomic_bool *cancel; // may be NULL
} TableOrder;

// The table, for the caller to free. NULL if memory ran out or the order was cancelled.
Entry *retrograde_solve(const TableOrder *order);

#endif
