// Chapter 11's grid, raced against the double loop and Box2D's dynamic tree.
#pragma once

namespace shmup::bench {

// Prints the times, and each ratio beside its target. True if all three methods find the same
// pairs and every target is met. The double loop at 100,000 circles takes some ten seconds.
bool report_pairs();

}  // namespace shmup::bench
