// An experience file together with its numbered companions: all that they hold, and the saving of
// what is learnt. Nothing here fails for good: a fault is a note, and play goes on.
#ifndef KIBITZ_PLAY_SHELF_H
#define KIBITZ_PLAY_SHELF_H

#include "base/buffer.h"
#include "knowledge/experience.h"
#include "play/notes.h"

#define SHELF_DEFAULT_FILE "experience.exp"

typedef enum ShelfAccess {
    SHELF_READ_ONLY,
    SHELF_SHARED,  // merges the companions into the file, and saves to it until that fails
    SHELF_PRIVATE, // saves to a new companion, and changes no other file
} ShelfAccess;

typedef struct Shelf {
    ShelfAccess access;
    Buffer path;
    Buffer own_path; // the companion for SHELF_PRIVATE; it is made when first needed
    Experience known;
    Experience unsaved;
    size_t repeats;      // appended records that outdate others in the file
    bool has_spare_copy; // of `unsaved` at `own_path`, against a kill while the file is busy
    bool has_complained;
} Shelf;

// `path` may name a folder, or be empty, for SHELF_DEFAULT_FILE there or in the working folder.
void shelf_open(Shelf *shelf, const char *path, ShelfAccess access, const Notes *notes);

// Saves and tidies.
void shelf_close(Shelf *shelf, const Notes *notes);

void shelf_add(Shelf *shelf, const ExperienceRecord *record);

// Appends what is new. It is quick enough for every move: if the file is busy, the records wait in
// a companion.
void shelf_save(Shelf *shelf, const Notes *notes);

// Saves, and rids the file of outdated records. It may take seconds, so call it between games.
void shelf_tidy(Shelf *shelf, const Notes *notes);

#endif
