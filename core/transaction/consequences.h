#pragma once

#include "core/transaction/transaction.h"

/// The entries of a transaction's list that keep a board to what players own, and keep it symmetric.
namespace terrain {

/// Takes off the routes that cannot be laid, and puts an owned piece in the place of each that is not one, that there
/// are too few of, or that has no room. It is of the same kind if any that fits is left, and else the nearest like. In
/// a square the same value comes before likeness. Failing all, the place is left empty.
void keep_routes_and_pieces_owned(Transaction& change);
/// A bridge that there is none left for becomes a ford, and a ford under a road a bridge. Failing that it is left off.
void keep_crossings_owned(Transaction& change);

/// Each route is either drawn through the centre or copied, whichever tangles less with the others. Of two twins, the
/// one that has changed leads. Throws ChoiceError for an edit whose twin the collection has no route for.
void keep_routes_symmetric(Transaction& change);
void keep_crossings_symmetric(Transaction& change);
/// A piece that would lie on its twin is moved, and one at the centre is its own.
void keep_pieces_symmetric(Transaction& change);
/// The twin of a zone, an objective or a lock is moved, added or removed with it. Throws ChoiceError where the twins
/// would pass the limit.
void keep_markers_symmetric(Transaction& change);

}  // namespace terrain
