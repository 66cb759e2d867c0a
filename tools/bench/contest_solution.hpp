// The baseline: 2048 as a careful contestant solves it.
#pragma once

namespace rulefuzz::bench {

/// Int cells, depth first, skipping idle moves and branches that cannot beat the best tile. Cells are row by row.
int contest_search(const int* cells, int side, int moves);

}  // namespace rulefuzz::bench
