// What /api/v1/tree and /api/v1/chances share.
#ifndef KIBITZ_SERVER_TREE_FIELDS_H
#define KIBITZ_SERVER_TREE_FIELDS_H

#include "api/tree_job.h"
#include "server/fields.h"

// Reads "tree", "scale", "set" and "format". TREE_FORM_JSON stands for the route's own result.
TreeForm tree_fields_read(Fields *fields, TreeJob *job);

// Sends the tree in any form but JSON.
bool tree_fields_send(Exchange *exchange, const Tree *tree, TreeForm form, Error *error);

#endif
