#pragma once

#include <QString>

#include "core/document/document.h"

namespace terrain {

/// The event's name, or else what its tables have in common.
QString heading_of(const Document& document);
/// "6 tables  ·  Blood & Plunder  ·  from club.csv".
QString particulars_of(const Document& document);
QString credit_of(const Document& document);

}  // namespace terrain
