#pragma once

#include "app/render/pages/flowed_pages.h"
#include "core/document/document.h"

namespace terrain {

/// The event's name, or else what its tables have in common.
QString heading_of(const Document& document);
/// "6 tables  ·  Blood & Plunder  ·  from club.csv".
QString particulars_of(const Document& document);
QString credit_of(const Document& document);

/// The front of an event's pack: its date and notes, every table in small, what falls short, and the totals.
class EventOverview : public FlowedPages {
 public:
  EventOverview(const Document& document, QSizeF paper, Style style);
};

}  // namespace terrain
