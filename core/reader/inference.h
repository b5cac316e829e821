/* Works out a list's shape: tries the ways of cutting it into records, and for each the commonest
 * forms of record, and keeps what explains the most. */
#pragma once

#include "core/reader/table.h"
#include "core/reader/wording.h"
#include "core/review.h"

/* `whole` is for the Syntax and must outlive the shape. False, with the cause, if the sample is
 * not a move list. */
bool shape_infer(Sample sample, const ReviewOptions *options, const PegNames *whole, Shape *shape,
                 Error *error);
