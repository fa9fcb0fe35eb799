// Combines the work of two open copies.
#pragma once

#include "common/progress/progress.h"

namespace shmup::progress {

void raise_scores(Progress& progress, const Progress& source);

// A three-way merge: `theirs`, with the changes that lead from `base` to `mine`. Where both changed
// one value, mine wins, and a formula that loses is kept as a spare; a change beats a removal;
// finished work is never removed.
Progress merge(const Progress& base, const Progress& mine, Progress theirs);

// Gives `progress` all that `source` has, except the language, text size, view and place, which are
// on screen and must not jump. References to entries that remain stay valid.
void take_up_work(Progress& progress, const Progress& source);

// Finished work only grows, so a file that lacks some of `earlier`'s was started afresh or put back
// from a backup. Its gaps are then no removals, and this fills them.
void restore_if_rolled_back(Progress& progress, const Progress& earlier);

}  // namespace shmup::progress
