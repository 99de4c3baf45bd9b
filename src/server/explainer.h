// Explanations for routes: from the cache, or else from an engine of the pool. Free each result
// with explanation_free().
#ifndef KIBITZ_SERVER_EXPLAINER_H
#define KIBITZ_SERVER_EXPLAINER_H

#include "api/topic.h"
#include "server/exchange.h"

// NULL if the cache does not have it. Answers to questions are not cached.
Explanation *explainer_recall(Exchange *exchange, const Topic *topic);

// Searches with the engine that the exchange holds, gives that back, and remembers the result.
Explanation *explainer_search(Exchange *exchange, Analyst *analyst, const Topic *topic,
                              Error *error);

// The same, after waiting for an engine.
Explanation *explainer_queue_and_search(Exchange *exchange, const Topic *topic, Error *error);

#endif
