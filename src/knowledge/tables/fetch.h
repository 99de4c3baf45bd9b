// How long a caller can wait for one of our own tables.
#ifndef KIBITZ_KNOWLEDGE_TABLES_FETCH_H
#define KIBITZ_KNOWLEDGE_TABLES_FETCH_H

// What to do about a table that is not in memory.
typedef enum Fetch {
    FETCH_LATER,  // do without, and have it read or made in the background
    FETCH_CACHED, // read it now if it is cached; otherwise do without
    FETCH_SOON,   // read it now if it is cached; otherwise as FETCH_LATER
    FETCH_WAIT,   // read it or make it, however long that takes
} Fetch;

#endif
