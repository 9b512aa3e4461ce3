#pragma once

#include "core/transaction/transaction.h"

namespace terrain {

/// The plan as seen in a mirror, with its keys, locks and facts. Doing it twice gives the plan back.
Plan mirrored(Plan plan, Mirror mirror);

/// Lays a route again in the shape that it has, however the board has been mirrored. One that players drew has no other
/// way, and stays.
void lay_another_way(Transaction& change, std::string_view kind);

}  // namespace terrain
