#pragma once

#include "core/transaction/transaction.h"

/// The entries of a transaction's list that keep a board to what players own.
namespace terrain {

/// Takes off the routes that cannot be laid, and puts owned pieces in the place of any others.
void keep_routes_and_pieces_owned(Transaction& change);
void keep_crossings_owned(Transaction& change);

}  // namespace terrain
