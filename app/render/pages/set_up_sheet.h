#pragma once

#include "app/render/map/sight_painter.h"
#include "app/render/pages/flowed_pages.h"
#include "core/plan/plan.h"

namespace terrain {

/// The sheet that players set the table from: the map, a row for each piece, and what to fetch. It takes one page
/// unless the map would have to be too small for that.
class SetUpSheet : public FlowedPages {
 public:
  SetUpSheet(Plan plan, QSizeF paper, Style style, Overlay overlay);

 private:
  Plan plan_;
};

}  // namespace terrain
