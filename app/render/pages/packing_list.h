#pragma once

#include "app/render/pages/flowed_pages.h"
#include "core/document/document.h"

namespace terrain {

/// What to carry to each table of an event, with a box to tick for each item.
class PackingList : public FlowedPages {
 public:
  PackingList(const Document& document, QSizeF paper, Style style);
};

}  // namespace terrain
