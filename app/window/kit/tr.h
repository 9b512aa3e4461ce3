#pragma once

#include <QObject>

namespace terrain {

/// Qt's `tr`, for code outside a class that has its own.
inline QString tr(const char* text) { return QObject::tr(text); }

}  // namespace terrain
