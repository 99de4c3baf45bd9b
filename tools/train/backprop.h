// The loss of a network on records, and its gradient. The loss is the squared difference between
// the sigmoids of the network's value and the teacher's.
#ifndef KIBITZ_TRAIN_BACKPROP_H
#define KIBITZ_TRAIN_BACKPROP_H

#include "train/model.h"
#include "train/record.h"

// Scratch space for one thread.
typedef struct Backprop Backprop;

// The model must outlive it. NULL if memory runs out.
Backprop *backprop_create(Model *model);
void backprop_destroy(Backprop *backprop);

// Adds the gradient of the records' summed loss to the model's: exactly on the first call, and as
// an unbiased estimate after that. Returns their mean loss.
double backprop_run(Backprop *backprop, const Record *records, size_t count);

// The mean loss alone.
double network_loss(const Network *network, const Record *records, size_t count);

#endif
